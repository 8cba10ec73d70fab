#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 16>& inp [[buffer(1)]]) {
  uint i = 0u;
  for (; i < inp.elements[3]; i++) {
  }
  out.elements[0] = i;
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  for (uint j = 0u; laps_left != 0u; j += 2u) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    if (j > inp.elements[5]) {
      out.elements[1] = j;
      break;
    }
  }
  uint k = 0u;
  while (k < inp.elements[4]) {
    k++;
    out.elements[2] = k;
  }
  uint trips_left_1 = 4294967295u;
  uint laps_left_1 = 4294967295u;
  while (true) {
    out.elements[3]++;
    laps_left_1 -= uint(trips_left_1 == 0u);
    trips_left_1--;
    if (out.elements[3] == inp.elements[2] || laps_left_1 == 0u) {
      break;
    }
  }
}
