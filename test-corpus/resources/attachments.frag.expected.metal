#include <metal_stdlib>

struct StageOut {
  float4 colour [[color(0)]];
};

float4 darken(metal::texture2d<float> albedo, thread int2& tint_pixel) {
  return albedo.read(uint2(metal::clamp(tint_pixel, int2(0), int2(uint2(albedo.get_width(), albedo.get_height())) - 1)), 0u) * 0.5f;
}

fragment StageOut main_(
    float4 position [[position]],
    metal::texture2d<float> albedo [[texture(0)]],
    metal::texture2d_ms<uint> coverage [[texture(1)]]) {
  StageOut stage_out = {};
  int2 tint_pixel = int2(0);
  tint_pixel = int2(position.xy);
  stage_out.colour = darken(albedo, tint_pixel) * float(coverage.read(uint2(metal::clamp(tint_pixel, int2(0), int2(uint2(coverage.get_width(), coverage.get_height())) - 1)), uint(int(metal::min(1u, coverage.get_num_samples() - 1u)))).x);
  return stage_out;
}
