#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 16>& inp [[buffer(1)]]) {
  uint total = 0u;
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  while (true) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    total += inp.elements[3];
    if (total > 10u || laps_left == 0u) {
      break;
    }
  }
  out.elements[0] = total;
  uint i = 0u;
  while (true) {
    bool was_last = i == inp.elements[4];
    i++;
    if (was_last) {
      break;
    }
  }
  out.elements[1] = i;
  do {
    out.elements[2]++;
  } while (false);
}
