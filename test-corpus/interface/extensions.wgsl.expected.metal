// vs (vertex) --glsl-version 310es
#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Varyings {
  float4 position;
  tint_array<float, 2> clip;
  half3 shade;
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
  Varyings _1 = Varyings{stage_in.position, tint_array<float, 2>{{stage_in.position.x, -stage_in.position.y}}, stage_in.shade};
  stage_out.position_1 = _1.position;
  clip = _1.clip;
  stage_out.shade_1 = _1.shade;
  stage_out.clip_1[0u] = clip.elements[0];
  stage_out.clip_1[1u] = clip.elements[1];
  stage_out.point_size = 1.0f;
  return stage_out;
}

// fs (fragment) --glsl-version 310es
#include <metal_stdlib>

struct Blend {
  half4 color;
  half4 factor;
};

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
  Blend _1 = Blend{half4(stage_in.shade, 1.0h), half4(stage_in.shade.x)};
  stage_out.color = _1.color;
  stage_out.factor = _1.factor;
  return stage_out;
}
