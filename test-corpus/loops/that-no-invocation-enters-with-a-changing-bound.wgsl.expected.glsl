#version 310 es

layout(local_size_x = 2) in;
layout(std140, binding = 0) uniform limits_block {
  uvec4 limits;
};
layout(std430, binding = 0) buffer out_block {
  uint out_[4];
};

void main() {
  for (uint i = gl_LocalInvocationIndex; i < gl_LocalInvocationIndex * gl_LocalInvocationIndex; i++) {
    for (uint j = 0u; j < out_[gl_LocalInvocationIndex]; j++) {
      uint _1 = gl_LocalInvocationIndex + 2u;
      out_[_1] += j;
    }
    uint _2 = gl_LocalInvocationIndex + 2u;
    out_[_2] += limits.y;
  }
}
