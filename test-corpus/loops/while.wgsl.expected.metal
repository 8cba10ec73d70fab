#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 16>& inp [[buffer(1)]]) {
  uint n = inp.elements[6];
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  while (n != 1u && laps_left != 0u) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    if (n % 2u == 0u) {
      n /= 2u;
    } else {
      n = 3u * n + 1u;
    }
    out.elements[0]++;
  }
  uint trips_left_1 = 4294967295u;
  uint laps_left_1 = 4294967295u;
  while (inp.elements[0] > 0u && laps_left_1 != 0u) {
    laps_left_1 -= uint(trips_left_1 == 0u);
    trips_left_1--;
    out.elements[1] = 99u;
  }
}
