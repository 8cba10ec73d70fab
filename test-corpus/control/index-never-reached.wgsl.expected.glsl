#version 310 es

layout(local_size_x = 2) in;
layout(std140, binding = 0) uniform rows_block {
  uvec4 rows[2];
};
layout(std430, binding = 0) buffer out_block {
  uint out_[2];
};

void main() {
  uint value = rows[gl_LocalInvocationIndex].x;
  if (gl_LocalInvocationIndex == 9u) {
    value = rows[gl_LocalInvocationIndex].y;
  }
  uint bounded = min(value, 3u);
  if (bounded == 9u) {
    uvec4 _1 = rows[0];
    value = _1[bounded];
  }
  out_[gl_LocalInvocationIndex] = value;
}
