// vs (vertex) --glsl-version 310es
#version 310 es

layout(std140, binding = 0) uniform projection_block_vs {
  mat4 projection_vs;
};
layout(std140, binding = 2) uniform draw_block_vs {
  vec2 offset;
  float scale;
} draw;
layout(location = 0) in vec2 corner;

void main() {
  gl_Position = projection_vs * vec4(corner * draw.scale + draw.offset, 0.0, 1.0);
  gl_Position.y = -gl_Position.y;
  gl_Position.z = gl_Position.z * 2.0 - gl_Position.w;
  gl_PointSize = 1.0;
}

// fs (fragment) --glsl-version 310es
#version 310 es
precision highp float;
precision highp int;

layout(std140, binding = 1) uniform color_block_fs {
  vec4 color_fs;
};
layout(std140, binding = 2) uniform draw_block_fs {
  vec2 offset;
  float scale;
} draw;
layout(location = 0) out vec4 result;

void main() {
  result = color_fs * draw.scale;
}

// vs (vertex) --glsl-version 300es
#version 300 es

layout(std140) uniform projection_block_vs {
  mat4 projection_vs;
};
layout(std140) uniform draw_block_vs {
  vec2 offset;
  float scale;
} draw;
layout(location = 0) in vec2 corner;

void main() {
  gl_Position = projection_vs * vec4(corner * draw.scale + draw.offset, 0.0, 1.0);
  gl_Position.y = -gl_Position.y;
  gl_Position.z = gl_Position.z * 2.0 - gl_Position.w;
  gl_PointSize = 1.0;
}

// fs (fragment) --glsl-version 300es
#version 300 es
precision highp float;
precision highp int;

layout(std140) uniform color_block_fs {
  vec4 color_fs;
};
layout(std140) uniform draw_block_fs {
  vec2 offset;
  float scale;
} draw;
layout(location = 0) out vec4 result;

void main() {
  result = color_fs * draw.scale;
}
