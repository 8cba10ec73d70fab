#include <metal_stdlib>

struct StageIn {
  float2 stage_in [[user(locn0)]];
  int stage_in_1 [[user(locn1), flat]];
};

struct StageOut {
  float4 color [[color(0)]];
};

fragment StageOut main_(
    StageIn stage_in_2 [[stage_in]],
    metal::array<metal::texture2d<float>, 3> textures [[texture(0)]],
    metal::array<metal::sampler, 3> textures_sampler [[sampler(0)]]) {
  StageOut stage_out = {};
  uint _1 = metal::min(uint(stage_in_2.stage_in_1), 2u);
  stage_out.color = textures[_1].sample(textures_sampler[_1], stage_in_2.stage_in) + textures[1].sample(textures_sampler[1], stage_in_2.stage_in);
  return stage_out;
}
