#include <metal_stdlib>

struct StageIn {
  float3 p [[user(locn0)]];
};

struct StageOut {
  float4 result [[color(0)]];
};

fragment StageOut main_(
    StageIn stage_in [[stage_in]],
    metal::depth2d<float> depth [[texture(0)]],
    metal::depth2d_array<float> cascades [[texture(1)]],
    metal::depthcube<float> point_light [[texture(2)]],
    metal::sampler plain [[sampler(0)]],
    metal::sampler comparing [[sampler(1)]]) {
  StageOut stage_out = {};
  float lit = depth.sample(plain, stage_in.p.xy) + depth.read(uint2(int2(0)), 0u);
  lit += depth.sample_compare(comparing, stage_in.p.xy, stage_in.p.z);
  lit += depth.sample_compare(comparing, stage_in.p.xy, stage_in.p.z, metal::level(0.0f), int2(1));
  lit += cascades.sample_compare(comparing, stage_in.p.xy, metal::min(1u, cascades.get_array_size() - 1u), stage_in.p.z, int2(1, 0));
  lit += cascades.sample_compare(comparing, stage_in.p.xy, metal::min(2u, cascades.get_array_size() - 1u), stage_in.p.z, metal::level(0.0f));
  lit += point_light.sample_compare(comparing, stage_in.p, 0.5f, metal::level(0.0f));
  lit += point_light.sample(plain, stage_in.p, metal::level(float(1)));
  stage_out.result = lit * depth.gather(plain, stage_in.p.xy);
  return stage_out;
}
