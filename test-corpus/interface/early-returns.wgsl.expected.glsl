#version 310 es

layout(location = 0) in vec4 position;
layout(location = 1) in vec4 color;
layout(location = 2) in vec4 red;

void tint_finish_outputs() {
  gl_Position.y = -gl_Position.y;
  gl_Position.z = gl_Position.z * 2.0 - gl_Position.w;
  gl_PointSize = 1.0;
}

void main() {
  if (color.zyxw.w < red.z) {
    gl_Position = vec4(0.0);
    tint_finish_outputs();
    return;
  }
  gl_Position = position;
  tint_finish_outputs();
}
