#version 310 es

layout(local_size_x = 4) in;
layout(std430, binding = 0) buffer result_block {
  uint result[4];
};
shared uint filled[4];
shared uint partly[5];

void main() {
  for (uint i = gl_LocalInvocationIndex; i < 5u; i += 4u) {
    partly[i] = 0u;
  }
  memoryBarrierShared();
  barrier();
  filled[gl_LocalInvocationIndex] = (gl_LocalInvocationIndex + 1u) * 10u;
  partly[gl_LocalInvocationIndex] = gl_LocalInvocationIndex;
  memoryBarrierShared();
  barrier();
  result[gl_LocalInvocationIndex] = filled[3u - gl_LocalInvocationIndex] + partly[gl_LocalInvocationIndex] + partly[4];
}
