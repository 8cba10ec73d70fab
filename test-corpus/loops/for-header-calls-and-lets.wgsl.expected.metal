#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

uint log(uint word, device tint_array<uint, 8>& out, thread uint& cursor) {
  out.elements[metal::min(cursor, 7u)] = word;
  cursor++;
  return word;
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 16>& inp [[buffer(1)]]) {
  uint cursor = 0u;
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  for (log(1u, out, cursor); cursor < inp.elements[4] && laps_left != 0u; log(2u, out, cursor)) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
  }
  uint trips_left_1 = 4294967295u;
  uint laps_left_1 = 4294967295u;
  for (uint limit = inp.elements[6]; cursor < limit && laps_left_1 != 0u; log(3u, out, cursor)) {
    laps_left_1 -= uint(trips_left_1 == 0u);
    trips_left_1--;
    out.elements[6] += limit;
  }
}
