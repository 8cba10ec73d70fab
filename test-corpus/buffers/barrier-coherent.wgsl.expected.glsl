#version 310 es

layout(local_size_x = 4) in;
layout(std430, binding = 0) coherent buffer data_block {
  uint data[8];
};

void main() {
  data[gl_LocalInvocationIndex] = gl_LocalInvocationIndex + 1u;
  memoryBarrierBuffer();
  barrier();
  data[gl_LocalInvocationIndex + 4u] = data[(gl_LocalInvocationIndex + 1u) % 4u];
}
