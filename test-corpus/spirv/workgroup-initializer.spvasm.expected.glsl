#version 310 es

layout(local_size_x = 2) in;
layout(std430, binding = 0) buffer result_block {
  uint m0;
} result;
shared uint count;

void main() {
  if (gl_LocalInvocationIndex < 1u) {
    count = 0u;
  }
  memoryBarrierShared();
  barrier();
  atomicMax(result.m0, atomicAdd(count, 1u) + 1u);
}
