ByteAddressBuffer n : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);
static uint calls = 0u;

uint tint_dot_vec4u32(uint4 a, uint4 b) {
  uint4 products = a * b;
  return products.x + products.y + products.z + products.w;
}

uint mask(bool4 flags) {
  return tint_dot_vec4u32(uint4(flags), uint4(1u, 2u, 4u, 8u));
}

bool count() {
  calls++;
  return true;
}

uint2 tint_select_vec2u32(uint2 f, uint2 t, bool2 condition) {
  return uint2(condition.x ? t.x : f.x, condition.y ? t.y : f.y);
}

float2 tint_select_vec2f32(float2 f, float2 t, bool2 condition) {
  return float2(condition.x ? t.x : f.x, condition.y ? t.y : f.y);
}

[numthreads(1, 1, 1)] void main() {
  uint4 lanes = uint4(n.Load(0u), n.Load(4u), n.Load(8u), n.Load(12u));
  bool4 high = lanes >= (uint4)2u;
  bool4 odd = (lanes & (uint4)1u) == (uint4)1u;
  out_.Store(0u, mask(high & odd));
  out_.Store(4u, mask(high | odd));
  out_.Store(8u, mask(!high));
  out_.Store(12u, mask(high == odd));
  out_.Store(16u, uint(any(high) && odd.y));
  out_.Store(20u, uint(all(high) || odd.x));
  uint2 chosen = tint_select_vec2u32(uint2(10u, 11u), uint2(20u, 21u), odd.xy);
  out_.Store(24u, chosen.x);
  out_.Store(28u, chosen.y);
  out_.Store(32u, (odd.y ? uint2(20u, 21u) : uint2(10u, 11u)).x);
  out_.Store(36u, asuint(tint_select_vec2f32((float2)1.0f, (float2)2.0f, odd.xy).y));
  bool _1 = count();
  bool _2 = count();
  bool _3 = count();
  bool ignored = odd.y || _3 ? odd.x && _2 : _1;
  out_.Store(40u, calls);
  out_.Store(44u, ignored ? 31u : 30u);
}
