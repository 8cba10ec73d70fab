struct _frexp_result_f16 {
  float fract;
  int exp_;
};

_frexp_result_f16 make_frexp_result_f16(float _1, int _2) {
  _frexp_result_f16 _0 = {_1, _2};
  return _0;
}

RWByteAddressBuffer words : register(u0, space0);

float2 tint_unpack2x16float(uint word) {
  return f16tof32(uint2(word & 65535u, word >> 16u));
}

float4 tint_rem_vec4f32(float4 a, float b) {
  return a - b * trunc(a / b);
}

_frexp_result_f16 tint_frexp_f32(float x) {
  uint bits = asuint(x);
  uint biased = bits >> 23u & 255u;
  bool is_zero = biased == 0u;
  return make_frexp_result_f16(asfloat(is_zero ? bits & 2147483648u : bits & 2155872255u | 1056964608u), is_zero ? int(0) : asint(asuint(int(biased)) - 126u));
}

float tint_ldexp_f32(float x, int exponent) {
  int whole = clamp(exponent, int(-280), int(280));
  int third = whole / 3;
  float factor = asfloat(asint(asuint(third) + 127u << 23u));
  return x * factor * factor * asfloat(asint(asuint(whole) - asuint(third) * 2u + 127u << 23u));
}

uint tint_pack2x16float(float2 v) {
  uint2 _1 = f32tof16(v);
  return _1.x | _1.y << 16u;
}

[numthreads(1, 1, 1)] void main() {
  uint2 _1 = words.Load2(0u);
  float4 halves = float4(tint_unpack2x16float(_1.x), tint_unpack2x16float(_1.y));
  float4 rounded = f16tof32(f32tof16(saturate(round(f16tof32(f32tof16(tint_rem_vec4f32(halves, 3.0f))))) * tint_ldexp_f32(tint_frexp_f32(halves.x).fract, 2)));
  words.Store2(0u, uint2(tint_pack2x16float(rounded.xy), tint_pack2x16float(rounded.zw)) + uint(clamp(halves.y, 0.0f, 4294967000.0f)) + tint_pack2x16float(halves.zw));
}
