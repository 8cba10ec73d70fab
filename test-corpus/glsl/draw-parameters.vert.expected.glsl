#version 460
#extension GL_ARB_shader_viewport_layer_array : require

layout(location = 0) flat out ivec3 draw;
uint v_gl_Layer;
uint v_gl_ViewportIndex;
uniform uint tint_first_vertex_vs;
uniform uint tint_first_instance_vs;

void main() {
  uint v_gl_BaseVertex = tint_first_vertex_vs;
  uint v_gl_BaseInstance = tint_first_instance_vs;
  uint v_gl_DrawID = uint(gl_DrawID);
  draw = ivec3(int(v_gl_BaseVertex), int(v_gl_BaseInstance), int(v_gl_DrawID));
  uint v_gl_VertexIndex = uint(gl_VertexID);
  uint v_gl_InstanceIndex = uint(gl_InstanceID) + tint_first_instance_vs;
  gl_Position = vec4(float(int(v_gl_VertexIndex)), float(int(v_gl_InstanceIndex)), 0.0, 1.0);
  v_gl_Layer = 1u;
  v_gl_ViewportIndex = 2u;
  gl_Layer = int(v_gl_Layer);
  gl_ViewportIndex = int(v_gl_ViewportIndex);
  gl_Position.z = gl_Position.z * 2.0 - gl_Position.w;
}
