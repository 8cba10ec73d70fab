#version 460

layout(lines) in;
layout(line_strip, max_vertices = 2) out;
layout(std140, binding = 0) uniform Scale_block_gs {
  float scale;
} Scale;
uint v_gl_ViewportIndex;

void tint_finish_outputs() {
  gl_ViewportIndex = int(v_gl_ViewportIndex);
  gl_Position.z = gl_Position.z * 2.0 - gl_Position.w;
}

void main() {
  for (int i = 0; i < 2; i++) {
    vec4 _1 = gl_in[i].gl_Position;
    float _2 = _1.w;
    vec4 position = vec4(_1.x, _1.y, (_1.z + _2) * 0.5, _2);
    gl_Position = position * Scale.scale;
    gl_PointSize = gl_in[i].gl_PointSize;
    v_gl_ViewportIndex = uint(i);
    tint_finish_outputs();
    EmitVertex();
  }
}
