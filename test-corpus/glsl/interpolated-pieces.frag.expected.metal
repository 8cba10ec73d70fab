#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct StageIn {
  metal::interpolant<float2, metal::interpolation::perspective> places [[user(locn0)]];
  metal::interpolant<float2, metal::interpolation::perspective> places_1 [[user(locn1)]];
  metal::interpolant<float2, metal::interpolation::perspective> depth [[user(locn2)]];
  float face [[user(locn3), flat]];
};

struct StageOut {
  float4 color_1 [[color(0)]];
};

fragment StageOut main_(
    StageIn stage_in [[stage_in]]) {
  StageOut stage_out = {};
  float4 color;
  float2 _1 = tint_array<float2, 2>{{stage_in.places.interpolate_at_sample(2u), stage_in.places_1.interpolate_at_sample(2u)}}.elements[1];
  color.x = _1.x;
  color.y = _1.y;
  color.z = stage_in.depth.interpolate_at_offset(float2(0.75f)).y;
  color.w = stage_in.face;
  stage_out.color_1 = color;
  return stage_out;
}
