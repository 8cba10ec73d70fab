#include <metal_stdlib>

struct _frexp_result_vec2_f32 {
  float2 fract;
  int2 exp;
};

struct StageIn {
  int4 i [[user(locn0), flat]];
  float2 f [[user(locn1)]];
};

struct StageOut {
  uint4 result [[color(0)]];
};

uint tint_firstTrailingBit_u32(uint x) {
  return metal::select(metal::ctz(x), 4294967295u, x == 0u);
}

_frexp_result_vec2_f32 tint_frexp_vec2f32(float2 x) {
  int2 part;
  float2 fraction = metal::frexp(x, part);
  return _frexp_result_vec2_f32{fraction, part};
}

fragment StageOut main_(
    StageIn stage_in [[stage_in]]) {
  StageOut stage_out = {};
  uint4 u = uint4(stage_in.i);
  uint scans = metal::popcount(u.x) + metal::clz(u.y) + tint_firstTrailingBit_u32(u.z) + metal::reverse_bits(u.w);
  uint _1 = metal::min(u.z, 32u);
  uint _2 = metal::min(u.x, 32u);
  int2 fields = as_type<int2>(as_type<uint2>(metal::extract_bits(stage_in.i.xy, _1, metal::min(u.w, 32u - _1))) + as_type<uint2>(metal::insert_bits(stage_in.i.xy, stage_in.i.zw, _2, metal::min(u.y, 32u - _2))));
  int2 _3 = stage_in.i.zw;
  int2 chosen = metal::select(fields, as_type<int2>(uint2(31u) - as_type<uint2>(metal::clz(_3 ^ (_3 >> uint2(31u))))), stage_in.f < stage_in.f.yx);
  _frexp_result_vec2_f32 split = tint_frexp_vec2f32(stage_in.f);
  float2 scaled = metal::ldexp(split.fract, as_type<int2>(as_type<uint2>(split.exp) + as_type<uint2>(stage_in.i.xy))) + float2(as_type<half2>(u.x)) + metal::unpack_snorm2x16_to_float(u.y);
  stage_out.result = uint4(scans, uint2(chosen), as_type<uint>(half2(scaled)) ^ metal::pack_float_to_unorm2x16(stage_in.f));
  return stage_out;
}
