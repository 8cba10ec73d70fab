// main (fragment) --glsl-version 300es
#version 300 es
precision highp float;
precision highp int;

struct _frexp_result_vec2_f32 {
  vec2 fract_;
  ivec2 exp_;
};

flat in ivec4 tint_varying_0;
in vec2 tint_varying_1;
layout(location = 0) out uvec4 result;

uint tint_countOneBits_u32(uint x) {
  uint pairs = x - (x >> 1u & 1431655765u);
  uint nibbles = (pairs & 858993459u) + (pairs >> 2u & 858993459u);
  return (nibbles + (nibbles >> 4u) & 252645135u) * 16843009u >> 24u;
}

uint tint_firstLeadingBit_u32(uint x) {
  uint _1 = x | x >> 1u;
  uint _2 = _1 | _1 >> 2u;
  uint _3 = _2 | _2 >> 4u;
  uint _4 = _3 | _3 >> 8u;
  return tint_countOneBits_u32(_4 | _4 >> 16u) - 1u;
}

uint tint_firstTrailingBit_u32(uint x) {
  return x == 0u ? 4294967295u : tint_countOneBits_u32(~x & x - 1u);
}

uint tint_reverseBits_u32(uint x) {
  uint _1 = x >> 1u & 1431655765u | (x & 1431655765u) << 1u;
  uint _2 = _1 >> 2u & 858993459u | (_1 & 858993459u) << 2u;
  uint _3 = _2 >> 4u & 252645135u | (_2 & 252645135u) << 4u;
  uint _4 = _3 >> 8u & 16711935u | (_3 & 16711935u) << 8u;
  return _4 >> 16u | _4 << 16u;
}

ivec2 tint_extractBits_vec2i32(ivec2 x, uint offset, uint count) {
  uint _1 = min(offset, 32u);
  uint _2 = min(count, 32u - _1);
  uint above = 32u - _2;
  return _2 == 0u ? ivec2(0) : x << uvec2(above - _1 & 31u) >> uvec2(above & 31u);
}

ivec2 tint_insertBits_vec2i32(ivec2 x, ivec2 bits, uint offset, uint count) {
  uint _1 = min(offset, 32u);
  uint _2 = min(count, 32u - _1);
  ivec2 mask = ivec2(int((_2 == 0u ? 0u : 4294967295u >> (32u - _2 & 31u)) << (_1 & 31u)));
  return x & ~mask | bits << uvec2(_1 & 31u) & mask;
}

ivec2 tint_countOneBits_vec2i32(ivec2 x) {
  uvec2 _1 = uvec2(x);
  uvec2 pairs = _1 - (_1 >> uvec2(1u) & uvec2(1431655765u));
  uvec2 nibbles = (pairs & uvec2(858993459u)) + (pairs >> uvec2(2u) & uvec2(858993459u));
  return ivec2((nibbles + (nibbles >> uvec2(4u)) & uvec2(252645135u)) * 16843009u >> uvec2(24u));
}

ivec2 tint_firstLeadingBit_vec2i32(ivec2 x) {
  ivec2 _1 = x ^ x >> uvec2(31u);
  ivec2 _2 = _1 | _1 >> uvec2(1u);
  ivec2 _3 = _2 | _2 >> uvec2(2u);
  ivec2 _4 = _3 | _3 >> uvec2(4u);
  ivec2 _5 = _4 | _4 >> uvec2(8u);
  return tint_countOneBits_vec2i32(_5 | _5 >> uvec2(16u)) - 1;
}

ivec2 tint_select_vec2i32(ivec2 f, ivec2 t, bvec2 condition) {
  return ivec2(condition.x ? t.x : f.x, condition.y ? t.y : f.y);
}

uvec2 tint_select_vec2u32(uvec2 f, uvec2 t, bvec2 condition) {
  return uvec2(condition.x ? t.x : f.x, condition.y ? t.y : f.y);
}

_frexp_result_vec2_f32 tint_frexp_vec2f32(vec2 x) {
  uvec2 bits = floatBitsToUint(x);
  uvec2 biased = bits >> uvec2(23u) & uvec2(255u);
  bvec2 is_zero = equal(biased, uvec2(0u));
  return _frexp_result_vec2_f32(uintBitsToFloat(tint_select_vec2u32(bits & uvec2(2155872255u) | uvec2(1056964608u), bits & uvec2(2147483648u), is_zero)), tint_select_vec2i32(ivec2(biased) - 126, ivec2(0), is_zero));
}

vec2 tint_ldexp_vec2f32(vec2 x, ivec2 exponent) {
  ivec2 whole = clamp(exponent, ivec2(-280), ivec2(280));
  ivec2 third = whole / 3;
  vec2 factor = intBitsToFloat(third + 127 << uvec2(23u));
  return x * factor * factor * intBitsToFloat(whole - third * 2 + 127 << uvec2(23u));
}

void main() {
  uvec4 u = uvec4(tint_varying_0);
  uint scans = tint_countOneBits_u32(u.x) + (31u - tint_firstLeadingBit_u32(u.y)) + tint_firstTrailingBit_u32(u.z) + tint_reverseBits_u32(u.w);
  ivec2 fields = tint_extractBits_vec2i32(tint_varying_0.xy, u.z, u.w) + tint_insertBits_vec2i32(tint_varying_0.xy, tint_varying_0.zw, u.x, u.y);
  ivec2 chosen = tint_select_vec2i32(fields, tint_firstLeadingBit_vec2i32(tint_varying_0.zw), lessThan(tint_varying_1, tint_varying_1.yx));
  _frexp_result_vec2_f32 split = tint_frexp_vec2f32(tint_varying_1);
  vec2 _1 = unpackHalf2x16(u.x);
  vec2 scaled = tint_ldexp_vec2f32(split.fract_, split.exp_ + tint_varying_0.xy) + _1 + unpackSnorm2x16(u.y);
  result = uvec4(scans, uvec2(chosen), packHalf2x16(scaled) ^ packUnorm2x16(tint_varying_1));
}

// main (fragment) --glsl-version 330
#version 330

struct _frexp_result_vec2_f32 {
  vec2 fract_;
  ivec2 exp_;
};

flat in ivec4 tint_varying_0;
in vec2 tint_varying_1;
layout(location = 0) out uvec4 result;

uint tint_countOneBits_u32(uint x) {
  uint pairs = x - (x >> 1u & 1431655765u);
  uint nibbles = (pairs & 858993459u) + (pairs >> 2u & 858993459u);
  return (nibbles + (nibbles >> 4u) & 252645135u) * 16843009u >> 24u;
}

uint tint_firstLeadingBit_u32(uint x) {
  uint _1 = x | x >> 1u;
  uint _2 = _1 | _1 >> 2u;
  uint _3 = _2 | _2 >> 4u;
  uint _4 = _3 | _3 >> 8u;
  return tint_countOneBits_u32(_4 | _4 >> 16u) - 1u;
}

uint tint_firstTrailingBit_u32(uint x) {
  return x == 0u ? 4294967295u : tint_countOneBits_u32(~x & x - 1u);
}

uint tint_reverseBits_u32(uint x) {
  uint _1 = x >> 1u & 1431655765u | (x & 1431655765u) << 1u;
  uint _2 = _1 >> 2u & 858993459u | (_1 & 858993459u) << 2u;
  uint _3 = _2 >> 4u & 252645135u | (_2 & 252645135u) << 4u;
  uint _4 = _3 >> 8u & 16711935u | (_3 & 16711935u) << 8u;
  return _4 >> 16u | _4 << 16u;
}

ivec2 tint_extractBits_vec2i32(ivec2 x, uint offset, uint count) {
  uint _1 = min(offset, 32u);
  uint _2 = min(count, 32u - _1);
  uint above = 32u - _2;
  return _2 == 0u ? ivec2(0) : x << uvec2(above - _1 & 31u) >> uvec2(above & 31u);
}

ivec2 tint_insertBits_vec2i32(ivec2 x, ivec2 bits, uint offset, uint count) {
  uint _1 = min(offset, 32u);
  uint _2 = min(count, 32u - _1);
  ivec2 mask = ivec2(int((_2 == 0u ? 0u : 4294967295u >> (32u - _2 & 31u)) << (_1 & 31u)));
  return x & ~mask | bits << uvec2(_1 & 31u) & mask;
}

ivec2 tint_countOneBits_vec2i32(ivec2 x) {
  uvec2 _1 = uvec2(x);
  uvec2 pairs = _1 - (_1 >> uvec2(1u) & uvec2(1431655765u));
  uvec2 nibbles = (pairs & uvec2(858993459u)) + (pairs >> uvec2(2u) & uvec2(858993459u));
  return ivec2((nibbles + (nibbles >> uvec2(4u)) & uvec2(252645135u)) * 16843009u >> uvec2(24u));
}

ivec2 tint_firstLeadingBit_vec2i32(ivec2 x) {
  ivec2 _1 = x ^ x >> uvec2(31u);
  ivec2 _2 = _1 | _1 >> uvec2(1u);
  ivec2 _3 = _2 | _2 >> uvec2(2u);
  ivec2 _4 = _3 | _3 >> uvec2(4u);
  ivec2 _5 = _4 | _4 >> uvec2(8u);
  return tint_countOneBits_vec2i32(_5 | _5 >> uvec2(16u)) - 1;
}

ivec2 tint_select_vec2i32(ivec2 f, ivec2 t, bvec2 condition) {
  return ivec2(condition.x ? t.x : f.x, condition.y ? t.y : f.y);
}

uvec2 tint_select_vec2u32(uvec2 f, uvec2 t, bvec2 condition) {
  return uvec2(condition.x ? t.x : f.x, condition.y ? t.y : f.y);
}

_frexp_result_vec2_f32 tint_frexp_vec2f32(vec2 x) {
  uvec2 bits = floatBitsToUint(x);
  uvec2 biased = bits >> uvec2(23u) & uvec2(255u);
  bvec2 is_zero = equal(biased, uvec2(0u));
  return _frexp_result_vec2_f32(uintBitsToFloat(tint_select_vec2u32(bits & uvec2(2155872255u) | uvec2(1056964608u), bits & uvec2(2147483648u), is_zero)), tint_select_vec2i32(ivec2(biased) - 126, ivec2(0), is_zero));
}

vec2 tint_ldexp_vec2f32(vec2 x, ivec2 exponent) {
  ivec2 whole = clamp(exponent, ivec2(-280), ivec2(280));
  ivec2 third = whole / 3;
  vec2 factor = intBitsToFloat(third + 127 << uvec2(23u));
  return x * factor * factor * intBitsToFloat(whole - third * 2 + 127 << uvec2(23u));
}

vec2 tint_unpack2x16float(uint word) {
  uvec2 halves = uvec2(word) << uvec2(16u, 0u) >> uvec2(16u);
  uvec2 size = halves & uvec2(32767u);
  uvec2 _1 = size << uvec2(13u);
  return uintBitsToFloat(tint_select_vec2u32(tint_select_vec2u32(_1 | uvec2(2139095040u), _1 + 939524096u, lessThan(size, uvec2(31744u))), floatBitsToUint(vec2(size) / 16777216.0), lessThan(size, uvec2(1024u))) | (halves & uvec2(32768u)) << uvec2(16u));
}

vec2 tint_unpack2x16snorm(uint word) {
  return max(vec2(ivec2(uvec2(word) << uvec2(16u, 0u)) >> uvec2(16u)) / 32767.0, vec2(-1.0));
}

uint tint_pack2x16float(vec2 v) {
  uvec2 bits = floatBitsToUint(v);
  uvec2 size = bits & uvec2(2147483647u);
  uvec2 finite = tint_select_vec2u32(min(size - 939524096u + ((size >> uvec2(13u) & uvec2(1u)) + 4095u) >> uvec2(13u), uvec2(31744u)), uvec2(clamp(roundEven(abs(v) * 16777216.0), vec2(0.0), vec2(4294967000.0))), lessThan(size, uvec2(947912704u)));
  uvec2 fields = ((tint_select_vec2u32(finite, uvec2(32767u), greaterThan(size, uvec2(2139095040u))) | bits >> uvec2(16u) & uvec2(32768u)) & uvec2(65535u)) << uvec2(0u, 16u);
  return fields.x | fields.y;
}

uint tint_pack2x16unorm(vec2 v) {
  uvec2 fields = (uvec2(clamp(floor(v * 65535.0 + 0.5), vec2(0.0), vec2(65535.0))) & uvec2(65535u)) << uvec2(0u, 16u);
  return fields.x | fields.y;
}

void main() {
  uvec4 u = uvec4(tint_varying_0);
  uint scans = tint_countOneBits_u32(u.x) + (31u - tint_firstLeadingBit_u32(u.y)) + tint_firstTrailingBit_u32(u.z) + tint_reverseBits_u32(u.w);
  ivec2 fields = tint_extractBits_vec2i32(tint_varying_0.xy, u.z, u.w) + tint_insertBits_vec2i32(tint_varying_0.xy, tint_varying_0.zw, u.x, u.y);
  ivec2 chosen = tint_select_vec2i32(fields, tint_firstLeadingBit_vec2i32(tint_varying_0.zw), lessThan(tint_varying_1, tint_varying_1.yx));
  _frexp_result_vec2_f32 split = tint_frexp_vec2f32(tint_varying_1);
  vec2 scaled = tint_ldexp_vec2f32(split.fract_, split.exp_ + tint_varying_0.xy) + tint_unpack2x16float(u.x) + tint_unpack2x16snorm(u.y);
  result = uvec4(scans, uvec2(chosen), tint_pack2x16float(scaled) ^ tint_pack2x16unorm(tint_varying_1));
}
