#include <metal_stdlib>

struct Blend {
  float4 color;
  float4 coverage;
};

struct StageIn {
  float2 uv [[user(locn0), center_no_perspective]];
};

struct StageOut {
  float4 color [[color(0)]];
  float4 coverage [[color(0), index(1)]];
};

fragment StageOut main_(
    StageIn stage_in [[stage_in]],
    metal::texture2d<float> glyphs [[texture(0)]],
    metal::sampler bilinear [[sampler(0)]],
    constant float4& ink [[buffer(0)]]) {
  StageOut stage_out = {};
  float4 coverage_1 = glyphs.sample(bilinear, stage_in.uv) * ink.w;
  Blend _1 = Blend{ink * coverage_1, coverage_1};
  stage_out.color = _1.color;
  stage_out.coverage = _1.coverage;
  return stage_out;
}
