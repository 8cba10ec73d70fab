#include <metal_stdlib>

struct StageIn {
  float2 uv [[user(locn0)]];
};

struct StageOut {
  float4 result [[color(0)]];
};

fragment StageOut main_(
    StageIn stage_in [[stage_in]]) {
  StageOut stage_out = {};
  stage_out.result = float4(metal::dfdx(stage_in.uv.x), metal::dfdy(stage_in.uv.y), metal::fwidth(stage_in.uv));
  return stage_out;
}
