#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

bool tint_give_up(thread uint2& trips) {
  trips.x++;
  trips.y += uint(trips.x == 0u);
  return trips.y == 4294967295u;
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 16>& inp [[buffer(1)]]) {
  uint i = inp.elements[10] * 10u;
  for (uint i_1 = 0u; i_1 < inp.elements[3]; i_1++) {
    uint i_2 = i_1 + 10u;
    out.elements[0] += i_2;
  }
  out.elements[1] = i;
  uint n = 0u;
  uint step = inp.elements[1];
  uint2 trips = uint2(0u);
  while (!tint_give_up(trips)) {
    n += step;
    uint step_1 = step * 7u;
    out.elements[2] += step_1;
    uint step_2 = inp.elements[2];
    out.elements[3] += step_2;
    uint n_1 = n * step_2;
    if (n_1 == 6u) {
      break;
    }
  }
}
