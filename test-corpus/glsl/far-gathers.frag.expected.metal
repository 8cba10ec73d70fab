#include <metal_stdlib>

struct StageIn {
  float4 place [[user(locn0)]];
};

struct StageOut {
  float4 color [[color(0)]];
};

fragment StageOut main_(
    StageIn stage_in [[stage_in]],
    metal::texture2d<float> picture [[texture(0)]],
    metal::sampler picture_sampler [[sampler(0)]]) {
  StageOut stage_out = {};
  stage_out.color = picture.gather(picture_sampler, stage_in.place.xy, int2(7, -8), metal::component::x);
  stage_out.color += picture.gather(picture_sampler, stage_in.place.xy + float2(20.0f, 0.0f) / float2(uint2(picture.get_width(), picture.get_height())), int2(0), metal::component::y);
  stage_out.color += picture.gather(picture_sampler, stage_in.place.xy + float2(int2(stage_in.place.zw)) / float2(uint2(picture.get_width(), picture.get_height())), int2(0), metal::component::x);
  return stage_out;
}
