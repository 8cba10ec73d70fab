#include <metal_stdlib>

struct StageIn {
  float3 place [[user(locn0)]];
  float resident [[user(locn1), flat]];
};

struct StageOut {
  float4 colour [[color(0)]];
};

fragment StageOut main_(
    StageIn stage_in [[stage_in]],
    metal::texture2d<float> ground [[texture(0)]],
    metal::sampler ground_sampler [[sampler(0)]],
    metal::texturecube<float> sky [[texture(1)]],
    metal::sampler sky_sampler [[sampler(1)]],
    metal::depth2d<float> shadows [[texture(2)]],
    metal::sampler shadows_sampler [[sampler(2)]]) {
  StageOut stage_out = {};
  stage_out.colour = ground.sample(ground_sampler, stage_in.place.xy, metal::min_lod_clamp(stage_in.resident));
  stage_out.colour += ground.sample(ground_sampler, stage_in.place.xy, metal::bias(0.5f), metal::min_lod_clamp(stage_in.resident), int2(1, -1));
  stage_out.colour += sky.sample(sky_sampler, stage_in.place, metal::gradientcube(stage_in.place.yzx, stage_in.place.zxy), metal::min_lod_clamp(stage_in.resident));
  stage_out.colour *= shadows.sample_compare(shadows_sampler, stage_in.place.xy, stage_in.place.z, metal::min_lod_clamp(stage_in.resident));
  return stage_out;
}
