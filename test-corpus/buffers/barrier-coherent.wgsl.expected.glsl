#version 310 es

layout(local_size_x = 4) in;
layout(std430, binding = 0) coherent buffer data_block {
  uint data[8];
};

void main() {
  uint _1 = gl_LocalInvocationIndex;
  data[_1] = _1 + 1u;
  memoryBarrierBuffer();
  barrier();
  data[_1 + 4u] = data[(_1 + 1u) % 4u];
}
