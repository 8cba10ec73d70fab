#include <metal_stdlib>

struct StageIn {
  float2 p [[user(locn0)]];
};

struct StageOut {
  float4 result [[color(0)]];
};

fragment StageOut main_(
    StageIn stage_in [[stage_in]],
    metal::texture2d<float> color [[texture(0)]],
    metal::sampler plain [[sampler(0)]]) {
  StageOut stage_out = {};
  stage_out.result = color.gather(plain, stage_in.p, int2(1, 0), metal::component::y);
  return stage_out;
}
