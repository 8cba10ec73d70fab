#include <metal_stdlib>

struct StageIn {
  float3 p [[user(locn0)]];
};

struct StageOut {
  float4 result [[color(0)]];
};

fragment StageOut main_(
    StageIn stage_in [[stage_in]],
    metal::depth2d_array<float> cascades [[texture(0)]],
    metal::sampler comparing [[sampler(0)]]) {
  StageOut stage_out = {};
  stage_out.result = cascades.gather_compare(comparing, stage_in.p.xy, metal::min(1u, cascades.get_array_size() - 1u), stage_in.p.z);
  return stage_out;
}
