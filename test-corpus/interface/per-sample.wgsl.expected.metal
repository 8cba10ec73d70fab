#include <metal_stdlib>

struct TintHostValues {
  float tint_min_depth;
  float tint_max_depth;
};
static_assert(sizeof(TintHostValues) == 8, "layout");
static_assert(__builtin_offsetof(TintHostValues, tint_max_depth) == 4, "layout");

struct StageIn {
  float4 color [[user(locn0), sample_no_perspective]];
};

struct StageOut {
  float4 color_1 [[color(0)]];
  uint mask_1 [[sample_mask]];
  float depth [[depth(greater)]];
};

fragment StageOut main_(
    StageIn stage_in [[stage_in]],
    float4 position [[position]],
    uint sample [[sample_id]],
    uint mask [[sample_mask]],
    uint primitive [[primitive_id]],
    constant TintHostValues& tint_host_values [[buffer(0)]]) {
  StageOut stage_out = {};
  float4 tint_position;
  float2 center = metal::floor(position.xy) + 0.5f;
  float2 to_center = center - position.xy;
  float depth_1 = position.z;
  tint_position = float4(center, depth_1 + metal::dfdx(depth_1) * to_center.x + metal::dfdy(depth_1) * to_center.y, position.w);
  float4 _1 = tint_position;
  stage_out.color_1 = stage_in.color;
  stage_out.mask_1 = mask & (1u << (sample & 31u)) & (primitive << (sample & 31u));
  stage_out.depth = _1.z * 2.0f;
  stage_out.depth = metal::min(metal::max(stage_out.depth, tint_host_values.tint_min_depth), tint_host_values.tint_max_depth);
  return stage_out;
}
