#include <metal_stdlib>

struct StageOut {
  float4 normal [[color(1)]];
  float4 albedo [[color(2)]];
};

fragment StageOut main_() {
  StageOut stage_out = {};
  stage_out.normal = float4(1.0f);
  stage_out.albedo = float4(2.0f);
  return stage_out;
}
