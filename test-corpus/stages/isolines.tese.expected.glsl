#version 460

layout(isolines, fractional_even_spacing, ccw, point_mode) in;
layout(binding = 0) uniform sampler2D heights_tes;

void main() {
  gl_Position = gl_in[0].gl_Position + textureLod(heights_tes, gl_TessCoord.xy, 0.0);
  uint v_gl_PrimitiveID = uint(gl_PrimitiveID);
  gl_PointSize = float(int(v_gl_PrimitiveID));
  gl_Position.z = gl_Position.z * 2.0 - gl_Position.w;
}
