#include <metal_stdlib>

struct Material_1 {
  char tint_padding_0[64];
  float cutoff;
  float stride;
};
static_assert(sizeof(Material_1) == 72, "layout");
static_assert(__builtin_offsetof(Material_1, cutoff) == 64, "layout");
static_assert(__builtin_offsetof(Material_1, stride) == 68, "layout");

struct StageIn {
  float3 uv [[user(locn0)]];
  int taps [[user(locn1), flat]];
  float2 spread [[user(locn2)]];
  float2 spread_1 [[user(locn3)]];
};

struct StageOut {
  float4 color [[color(0)]];
};

float4 opaque_texel(thread StageIn& stage_in, metal::texture2d_array<float> albedo, constant Material_1& Material, metal::sampler albedo_sampler, thread bool& tint_terminated) {
  float4 texel = albedo.sample(albedo_sampler, stage_in.uv.xy, metal::min(uint(metal::max(int(metal::clamp(metal::rint(stage_in.uv.z), -2147483600.0f, 2147483500.0f)), 0)), albedo.get_array_size() - 1u));
  if (texel.w < Material.cutoff || Material.stride <= 0.0f) {
    metal::discard_fragment();
    tint_terminated = true;
    return float4(0.0f);
  }
  return texel;
}

void main_body(thread StageIn& stage_in, thread StageOut& stage_out, metal::texture2d_array<float> albedo, metal::depth2d<float> shadows, constant Material_1& Material, metal::sampler albedo_sampler, metal::sampler shadows_sampler, thread bool& tint_terminated) {
  float4 _1 = opaque_texel(stage_in, albedo, Material, albedo_sampler, tint_terminated);
  if (tint_terminated) {
    return;
  }
  stage_out.color = _1;
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  for (float at = 0.0f; at < float(stage_in.taps) && laps_left != 0u; at += Material.stride) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    float3 _2 = float3(metal::float2x2(stage_in.spread, stage_in.spread_1) * float2(at), stage_in.uv.z);
    float3 _3 = stage_out.color.xyz * shadows.sample_compare(shadows_sampler, _2.xy, _2.z);
    stage_out.color.x = _3.x;
    stage_out.color.y = _3.y;
    stage_out.color.z = _3.z;
  }
}

fragment StageOut main_(
    StageIn stage_in [[stage_in]],
    metal::texture2d_array<float> albedo [[texture(0)]],
    metal::sampler albedo_sampler [[sampler(0)]],
    metal::depth2d<float> shadows [[texture(1)]],
    metal::sampler shadows_sampler [[sampler(1)]],
    constant Material_1& Material [[buffer(0)]]) {
  StageOut stage_out = {};
  bool tint_terminated = false;
  main_body(stage_in, stage_out, albedo, shadows, Material, albedo_sampler, shadows_sampler, tint_terminated);
  return stage_out;
}
