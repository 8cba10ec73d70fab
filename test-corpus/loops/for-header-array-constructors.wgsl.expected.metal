#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 16>& inp [[buffer(1)]]) {
  for (uint i = tint_array<uint, 2>{{inp.elements[1], inp.elements[3]}}.elements[metal::min(inp.elements[1], 1u)]; i < 5u; i++) {
    out.elements[0] += i + 1u;
  }
  out.elements[0]++;
  uint j = 0u;
  for (; j < tint_array<uint, 2>{{inp.elements[7], inp.elements[2]}}.elements[metal::min(inp.elements[0], 1u)]; j++) {
  }
  out.elements[1] = j;
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  for (uint k = 0u; k < 6u && laps_left != 0u; k += tint_array<uint, 3>{{inp.elements[1], inp.elements[2], inp.elements[3]}}.elements[metal::min(k, 2u)]) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    out.elements[2]++;
  }
}
