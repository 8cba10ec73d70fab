#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 16>& inp [[buffer(1)]]) {
  uint i = 0u;
  for (; i < inp.elements[5]; i++) {
  }
  out.elements[0] = i;
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  while (false && laps_left != 0u) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
  }
  uint trips_left_1 = 4294967295u;
  uint laps_left_1 = 4294967295u;
  while (false && laps_left_1 != 0u) {
    laps_left_1 -= uint(trips_left_1 == 0u);
    trips_left_1--;
  }
  while (true) {
    break;
  }
  do {
  } while (false);
  while (true) {
    out.elements[1]++;
    break;
  }
}
