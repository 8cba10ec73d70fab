// vs (vertex) --glsl-version 300es
#include <metal_stdlib>

struct StageIn {
  float3 corner [[attribute(3)]];
};

struct StageOut {
  float4 position [[position, invariant]];
  float4 color [[user(locn0)]];
  uint id [[user(locn1)]];
  float2 uv [[user(locn2)]];
  float point_size [[point_size]];
};

vertex StageOut vs(
    StageIn stage_in [[stage_in]],
    uint vertex_ [[vertex_id]],
    uint instance [[instance_id]]) {
  StageOut stage_out = {};
  stage_out.position = float4(stage_in.corner, 1.0f);
  stage_out.color = float4(float(vertex_));
  stage_out.id = instance;
  stage_out.uv = stage_in.corner.xy;
  stage_out.point_size = 1.0f;
  return stage_out;
}

// fs (fragment) --glsl-version 300es
#include <metal_stdlib>

struct StageIn {
  float2 at [[user(locn2), centroid_perspective]];
};

struct StageOut {
  float4 result [[color(0)]];
};

fragment StageOut fs(
    StageIn stage_in [[stage_in]],
    bool is_front [[front_facing]]) {
  StageOut stage_out = {};
  stage_out.result = float4(stage_in.at, float(is_front), 1.0f);
  return stage_out;
}
