#include <metal_stdlib>

struct StageIn {
  float3 p [[user(locn0)]];
};

struct StageOut {
  float4 result [[color(0)]];
};

fragment StageOut main_(
    StageIn stage_in [[stage_in]],
    metal::texture2d<float> color [[texture(0)]],
    metal::depth2d_array<float> cascades [[texture(1)]],
    metal::sampler plain [[sampler(0)]],
    metal::sampler comparing [[sampler(1)]]) {
  StageOut stage_out = {};
  float4 green = color.gather(plain, stage_in.p.xy, int2(1, 0), metal::component::y);
  stage_out.result = green * cascades.gather_compare(comparing, stage_in.p.xy, metal::min(1u, cascades.get_array_size() - 1u), stage_in.p.z);
  return stage_out;
}
