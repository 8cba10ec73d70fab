#include <metal_stdlib>

struct StageIn {
  float3 p [[user(locn0)]];
  uint layer [[user(locn1), flat]];
};

struct StageOut {
  float4 result [[color(0)]];
};

float4 at_level(metal::texture2d<float> t, metal::sampler s, float2 uv) {
  return t.sample(s, uv, metal::level(2.0f), int2(1, -1));
}

fragment StageOut main_(
    StageIn stage_in [[stage_in]],
    metal::texture2d<float> albedo [[texture(0)]],
    metal::texture2d_array<float> layers [[texture(1)]],
    metal::texture3d<float> volume [[texture(2)]],
    metal::texturecube_array<float> probes [[texture(3)]],
    metal::sampler smooth_sampler [[sampler(0)]],
    metal::sampler sharp_sampler [[sampler(1)]]) {
  StageOut stage_out = {};
  float4 color = float4(float2(uint2(albedo.get_width(), albedo.get_height())), 0.0f, 0.0f) + albedo.read(uint2(int2(0)), 0u);
  color += albedo.sample(smooth_sampler, stage_in.p.xy);
  color += at_level(albedo, sharp_sampler, stage_in.p.xy);
  float2 half_texel = float2(0.5f) / float2(uint2(albedo.get_width(), albedo.get_height()));
  color += albedo.sample(smooth_sampler, metal::clamp(stage_in.p.xy, half_texel, float2(1.0f) - half_texel), metal::level(0.0f));
  color += layers.sample(smooth_sampler, stage_in.p.xy, metal::min(stage_in.layer, layers.get_array_size() - 1u), metal::bias(metal::clamp(stage_in.p.z, -16.0f, 15.99f)), int2(2, 0));
  color += volume.sample(smooth_sampler, stage_in.p, metal::gradient3d(stage_in.p.yzx, stage_in.p.zxy));
  color += probes.sample(smooth_sampler, stage_in.p, metal::min(stage_in.layer, probes.get_array_size() - 1u)) * float(probes.get_array_size());
  stage_out.result = color;
  return stage_out;
}
