#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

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
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  while (true) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    n += step;
    uint step_1 = step * 7u;
    out.elements[2] += step_1;
    uint step_2 = inp.elements[2];
    out.elements[3] += step_2;
    uint n_1 = n * step_2;
    if (n_1 == 6u || laps_left == 0u) {
      break;
    }
  }
}
