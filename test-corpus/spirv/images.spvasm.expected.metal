#include <metal_stdlib>

struct StageIn {
  float3 uvw [[user(locn0)]];
};

struct StageOut {
  float4 color [[color(0)]];
};

float visibility(float3 at, metal::depth2d<float> shadow_map, metal::sampler comparison) {
  float _1 = at.z;
  return shadow_map.sample_compare(comparison, at.xy / _1, 0.5f / _1);
}

fragment StageOut main_(
    StageIn stage_in [[stage_in]],
    metal::depth2d<float> shadow_map [[texture(0)]],
    metal::sampler comparison [[sampler(0)]],
    metal::array<metal::texture2d_array<float>, 2> layers [[texture(1)]],
    metal::array<metal::sampler, 2> layers_sampler [[sampler(1)]],
    metal::texture2d<uint, metal::access::read_write> counts [[texture(3)]]) {
  StageOut stage_out = {};
  stage_out.color = layers[1].sample(layers_sampler[1], stage_in.uvw.xy, metal::min(uint(metal::max(int(metal::clamp(metal::rint(stage_in.uvw.z), -2147483600.0f, 2147483500.0f)), 0)), layers[1].get_array_size() - 1u), metal::bias(0.5f)) * visibility(stage_in.uvw, shadow_map, comparison);
  counts.atomic_fetch_add(uint2(as_type<int2>(uint3(uint2(layers[1].get_width(), layers[1].get_height()), layers[1].get_array_size()).xz)), uint4(1u)).x;
  return stage_out;
}
