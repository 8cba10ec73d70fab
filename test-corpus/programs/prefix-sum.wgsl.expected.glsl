#version 310 es

layout(local_size_x = 8) in;
layout(std430, binding = 0) buffer sums_block {
  uint sums[];
};
layout(std430, binding = 1) buffer values_block {
  uint values[];
};
shared uint partial[8];

void main() {
  partial[gl_LocalInvocationIndex] = 0u;
  memoryBarrierShared();
  barrier();
  partial[gl_LocalInvocationIndex] = values[min(gl_GlobalInvocationID.x, uint(values.length()) - 1u)];
  for (uint reach = 1u; reach < 8u; reach *= 2u) {
    memoryBarrierShared();
    barrier();
    uint addend = 0u;
    if (gl_LocalInvocationIndex >= reach) {
      addend = partial[min(gl_LocalInvocationIndex - reach, 7u)];
    }
    memoryBarrierShared();
    barrier();
    partial[gl_LocalInvocationIndex] += addend;
  }
  sums[min(gl_GlobalInvocationID.x, uint(sums.length()) - 1u)] = partial[gl_LocalInvocationIndex];
}
