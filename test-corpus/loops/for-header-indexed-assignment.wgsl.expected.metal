#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

uint next(thread uint& calls) {
  calls++;
  return calls;
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 16>& inp [[buffer(1)]]) {
  uint calls = 0u;
  tint_array<uint, 4> a = tint_array<uint, 4>{};
  metal::float2x2 m = metal::float2x2(0.0f);
  uint3 v = uint3(0u);
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  for (a.elements[metal::min(inp.elements[0], 3u)] = inp.elements[2]; calls < 4u && laps_left != 0u;) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    uint _1 = metal::min(next(calls), 3u);
    uint _2 = a.elements[_1];
    a.elements[_1] = _2 + 2u * next(calls);
  }
  for (uint i = 0u; i < 4u; i++) {
    out.elements[i] = a.elements[i];
  }
  uint trips_left_1 = 4294967295u;
  uint laps_left_1 = 4294967295u;
  for (m[metal::min(inp.elements[1], 1u)][metal::min(inp.elements[0], 1u)] = 1.0f; m[1].x < 3.0f && laps_left_1 != 0u;) {
    laps_left_1 -= uint(trips_left_1 == 0u);
    trips_left_1--;
    uint _3 = metal::min(inp.elements[1], 1u);
    uint _4 = metal::min(inp.elements[0], 1u);
    m[_3][_4] += 1.0f;
  }
  out.elements[4] = uint(metal::clamp(m[1].x, 0.0f, 4294967000.0f));
  uint trips_left_2 = 4294967295u;
  uint laps_left_2 = 4294967295u;
  for (v[metal::min(inp.elements[2], 2u)] = 0u; v[metal::min(inp.elements[2], 2u)] < inp.elements[3] && laps_left_2 != 0u;) {
    laps_left_2 -= uint(trips_left_2 == 0u);
    trips_left_2--;
    uint _5 = metal::min(inp.elements[2], 2u);
    v[_5]++;
  }
  out.elements[5] = v.z;
}
