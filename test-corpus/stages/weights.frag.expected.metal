#include <metal_stdlib>

struct StageIn {
  float3 gl_BaryCoordEXT [[barycentric_coord]];
};

struct StageOut {
  float4 color [[color(0)]];
};

fragment StageOut main_(
    StageIn stage_in [[stage_in]],
    uint gl_ViewIndex [[amplification_id]]) {
  StageOut stage_out = {};
  stage_out.color = float4(stage_in.gl_BaryCoordEXT, float(int(gl_ViewIndex)));
  return stage_out;
}
