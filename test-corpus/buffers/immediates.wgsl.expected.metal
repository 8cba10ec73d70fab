// vs (vertex) --glsl-version 310es
#include <metal_stdlib>

struct Draw {
  float2 offset;
  float scale;
};
static_assert(sizeof(Draw) == 16, "layout");
static_assert(__builtin_offsetof(Draw, scale) == 8, "layout");

struct StageIn {
  float2 corner [[attribute(0)]];
};

struct StageOut {
  float4 result [[position]];
  float point_size [[point_size]];
};

vertex StageOut vs(
    StageIn stage_in [[stage_in]],
    constant metal::float4x4& projection [[buffer(0)]],
    constant Draw& draw [[buffer(1)]]) {
  StageOut stage_out = {};
  stage_out.result = projection * float4(stage_in.corner * draw.scale + draw.offset, 0.0f, 1.0f);
  stage_out.point_size = 1.0f;
  return stage_out;
}

// fs (fragment) --glsl-version 310es
#include <metal_stdlib>

struct Draw {
  float2 offset;
  float scale;
};
static_assert(sizeof(Draw) == 16, "layout");
static_assert(__builtin_offsetof(Draw, scale) == 8, "layout");

struct StageOut {
  float4 result [[color(0)]];
};

fragment StageOut fs(
    constant float4& color [[buffer(0)]],
    constant Draw& draw [[buffer(1)]]) {
  StageOut stage_out = {};
  stage_out.result = color * draw.scale;
  return stage_out;
}
