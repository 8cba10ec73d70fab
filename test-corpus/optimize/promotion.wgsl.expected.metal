#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 4>& out [[buffer(0)]],
    const device tint_array<uint, 16>& numbers [[buffer(1)]]) {
  uint2 state_pair = uint2(1u, 0u);
  uint state_total = 0u;
  uint2 state_pair_1;
  uint state_total_1;
  for (uint i = 0u; i < 9u; i++, state_pair = state_pair_1, state_total = state_total_1) {
    uint2 state_pair_2 = uint2(state_pair.x + state_pair.y, state_pair.x);
    if (i % 3u == 2u) {
      state_pair_1 = state_pair_2;
      state_total_1 = state_total;
      continue;
    }
    state_pair_1 = state_pair_2;
    state_total_1 = state_total + numbers.elements[5];
  }
  out.elements[0] = state_pair.x;
  out.elements[1] = state_pair.y;
  out.elements[2] = state_total;
  uint grade;
  if (state_total < 10u) {
    grade = numbers.elements[1];
  } else if (state_total < 40u) {
    out.elements[3] = 0u;
    grade = numbers.elements[7];
  } else {
    grade = numbers.elements[9];
  }
  out.elements[3] += grade;
}
