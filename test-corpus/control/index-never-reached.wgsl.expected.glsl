#version 310 es

layout(local_size_x = 2) in;
layout(std140, binding = 0) uniform rows_block {
  uvec4 rows[2];
};
layout(std430, binding = 0) buffer out_block {
  uint out_[2];
};

uint tint_at_vec4u32(uvec4 v, uint i) {
  return i == 0u ? v.x : i == 1u ? v.y : i == 2u ? v.z : v.w;
}

void main() {
  uint value = rows[gl_LocalInvocationIndex].x;
  if (gl_LocalInvocationIndex == 9u) {
    value = rows[gl_LocalInvocationIndex].y;
  }
  uint bounded = min(value, 3u);
  if (bounded == 9u) {
    value = tint_at_vec4u32(rows[0], bounded);
  }
  out_[gl_LocalInvocationIndex] = value;
}
