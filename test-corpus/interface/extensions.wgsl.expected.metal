// vs (vertex) --glsl-version 310es
#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct StageIn {
  float4 position [[attribute(0)]];
  half3 shade [[attribute(1)]];
};

struct StageOut {
  float4 position_1 [[position]];
  half3 shade_1 [[user(locn0)]];
  float clip_1 [[clip_distance]] [2];
  float point_size [[point_size]];
};

vertex StageOut vs(
    StageIn stage_in [[stage_in]]) {
  StageOut stage_out = {};
  tint_array<float, 2> clip;
  stage_out.position_1 = stage_in.position;
  clip = tint_array<float, 2>{{stage_in.position.x, -stage_in.position.y}};
  stage_out.shade_1 = stage_in.shade;
  stage_out.clip_1[0u] = clip.elements[0];
  stage_out.clip_1[1u] = clip.elements[1];
  stage_out.point_size = 1.0f;
  return stage_out;
}

// fs (fragment) --glsl-version 310es
#include <metal_stdlib>

struct StageIn {
  half3 shade [[user(locn0)]];
};

struct StageOut {
  half4 color [[color(0)]];
  half4 factor [[color(0), index(1)]];
};

fragment StageOut fs(
    StageIn stage_in [[stage_in]]) {
  StageOut stage_out = {};
  stage_out.color = half4(stage_in.shade, 1.0h);
  stage_out.factor = half4(stage_in.shade.x);
  return stage_out;
}
