#version 310 es

layout(local_size_x = 2) in;
layout(std140, binding = 0) uniform limits_block {
  uvec4 limits;
};
layout(std430, binding = 0) buffer out_block {
  uint out_[4];
};

void main() {
  uint total = 0u;
  for (uint i = gl_LocalInvocationIndex; i < gl_LocalInvocationIndex * gl_LocalInvocationIndex; i++) {
    for (uint j = 0u; j < limits.x; j++) {
      total += limits.y;
    }
    out_[gl_LocalInvocationIndex + 2u] = total;
  }
  if (gl_LocalInvocationIndex > 0u) {
    for (uint j = 0u; j < limits.x; j++) {
      total += limits.y;
    }
    out_[gl_LocalInvocationIndex] = total;
  }
}
