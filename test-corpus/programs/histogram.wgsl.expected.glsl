#version 310 es

layout(local_size_x = 64) in;
layout(std430, binding = 0) buffer bins_block {
  uint bins[9];
};
layout(std430, binding = 1) buffer samples_block {
  uint samples[];
};
shared uint local_bins[9];

void main() {
  if (gl_LocalInvocationIndex < 9u) {
    atomicExchange(local_bins[gl_LocalInvocationIndex], 0u);
  }
  memoryBarrierShared();
  barrier();
  if (gl_GlobalInvocationID.x < uint(samples.length())) {
    int _1 = bitCount(samples[gl_GlobalInvocationID.x]);
    atomicAdd(local_bins[min(uint(_1), 8u)], 1u);
  }
  memoryBarrierShared();
  barrier();
  if (gl_LocalInvocationIndex < 9u) {
    atomicAdd(bins[gl_LocalInvocationIndex], atomicOr(local_bins[gl_LocalInvocationIndex], 0u));
  }
}
