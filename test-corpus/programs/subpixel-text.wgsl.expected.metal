#include <metal_stdlib>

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
  stage_out.color = ink * coverage_1;
  stage_out.coverage = coverage_1;
  return stage_out;
}
