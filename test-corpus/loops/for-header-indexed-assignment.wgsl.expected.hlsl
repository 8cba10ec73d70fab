typedef uint Array[4];

static const uint ZERO[4] = (Array)0;

ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);
static uint calls = 0u;

uint next() {
  calls++;
  return calls;
}

[numthreads(1, 1, 1)] void main() {
  uint a[4] = ZERO;
  float2x2 m = (float2x2)0;
  uint3 v = (uint3)0;
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  for (a[min(inp.Load(0u), 3u)] = inp.Load(8u); calls < 4u && laps_left != 0u;) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    uint _1 = min(next(), 3u);
    uint _2 = a[_1];
    a[_1] = _2 + 2u * next();
  }
  for (uint i = 0u; i < 4u; i++) {
    out_.Store(i * 4u, a[i]);
  }
  uint trips_left_1 = 4294967295u;
  uint laps_left_1 = 4294967295u;
  for (m[min(inp.Load(4u), 1u)][min(inp.Load(0u), 1u)] = 1.0f; m[1].x < 3.0f && laps_left_1 != 0u;) {
    laps_left_1 -= uint(trips_left_1 == 0u);
    trips_left_1--;
    uint _3 = min(inp.Load(4u), 1u);
    uint _4 = min(inp.Load(0u), 1u);
    m[_3][_4] += 1.0f;
  }
  out_.Store(16u, uint(clamp(m[1].x, 0.0f, 4294967000.0f)));
  uint trips_left_2 = 4294967295u;
  uint laps_left_2 = 4294967295u;
  for (v[min(inp.Load(8u), 2u)] = 0u; v[min(inp.Load(8u), 2u)] < inp.Load(12u) && laps_left_2 != 0u;) {
    laps_left_2 -= uint(trips_left_2 == 0u);
    trips_left_2--;
    uint _5 = min(inp.Load(8u), 2u);
    v[_5]++;
  }
  out_.Store(20u, v.z);
}
