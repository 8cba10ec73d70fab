#include <metal_stdlib>

struct TintHostValues {
  uint tint_draw_index;
};
static_assert(sizeof(TintHostValues) == 4, "layout");

struct StageOut {
  int3 draw [[user(locn0)]];
  float4 gl_Position [[position]];
  uint gl_Layer [[render_target_array_index]];
  uint gl_ViewportIndex [[viewport_array_index]];
};

vertex StageOut main_(
    uint gl_BaseVertex [[base_vertex]],
    uint gl_BaseInstance [[base_instance]],
    uint gl_VertexIndex [[vertex_id]],
    uint gl_InstanceIndex [[instance_id]],
    constant TintHostValues& tint_host_values [[buffer(0)]]) {
  StageOut stage_out = {};
  uint gl_DrawID = tint_host_values.tint_draw_index;
  stage_out.draw = int3(int(gl_BaseVertex), int(gl_BaseInstance), int(gl_DrawID));
  stage_out.gl_Position = float4(float(int(gl_VertexIndex)), float(int(gl_InstanceIndex)), 0.0f, 1.0f);
  stage_out.gl_Layer = 1u;
  stage_out.gl_ViewportIndex = 2u;
  stage_out.gl_Position.y = -stage_out.gl_Position.y;
  return stage_out;
}
