#include <metal_stdlib>

struct StageIn {
  float4 position [[attribute(0)]];
  float4 color [[attribute(1)]];
  float red [[attribute(2)]];
};

struct StageOut {
  float4 result [[position]];
  float point_size [[point_size]];
};

void main_body(thread StageIn& stage_in, thread StageOut& stage_out) {
  if (stage_in.color.w < stage_in.red) {
    stage_out.result = float4(0.0f);
    return;
  }
  stage_out.result = stage_in.position;
}

vertex StageOut main_(
    StageIn stage_in [[stage_in]]) {
  StageOut stage_out = {};
  main_body(stage_in, stage_out);
  stage_out.point_size = 1.0f;
  return stage_out;
}
