#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 16>& inp [[buffer(1)]]) {
  uint i = inp.elements[1];
  for (i++; i < inp.elements[5]; i++) {
    out.elements[0]++;
  }
  out.elements[1] = i;
  uint2 v = uint2(inp.elements[0], inp.elements[5]);
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  for (v.y--; v.y > 0u && laps_left != 0u; v.y--) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    v.x++;
  }
  out.elements[2] = v.x;
  out.elements[3] = v.y;
}
