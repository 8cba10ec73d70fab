#include <metal_stdlib>

struct StageOut {
  float4 colour [[color(0)]];
};

fragment StageOut main_(
    float4 position [[position]],
    uint view_index [[amplification_id]],
    metal::texture2d_array<float> albedo [[texture(0)]]) {
  StageOut stage_out = {};
  int2 tint_pixel = int2(0);
  tint_pixel = int2(position.xy);
  stage_out.colour = albedo.read(uint2(metal::clamp(tint_pixel, int2(0), int2(uint2(albedo.get_width(), albedo.get_height())) - 1)), uint(metal::clamp(int(view_index), 0, int(albedo.get_array_size()) - 1)), 0u);
  return stage_out;
}
