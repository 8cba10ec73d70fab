#version 310 es

layout(local_size_x = 64) in;
layout(std430, binding = 0) buffer bins_block {
  uint bins[9];
};
layout(std430, binding = 1) readonly buffer samples_block {
  uint samples[];
};
shared uint local_bins[9];

void main() {
  uint _1 = gl_LocalInvocationIndex;
  if (_1 < 9u) {
    atomicExchange(local_bins[_1], 0u);
  }
  memoryBarrierShared();
  barrier();
  uvec3 _2 = gl_GlobalInvocationID;
  uint _3 = gl_LocalInvocationIndex;
  if (_2.x < uint(samples.length())) {
    int _4 = bitCount(samples[min(_2.x, uint(samples.length()) - 1u)]);
    atomicAdd(local_bins[min(uint(_4), 8u)], 1u);
  }
  memoryBarrierShared();
  barrier();
  if (_3 < 9u) {
    atomicAdd(bins[min(_3, 8u)], atomicOr(local_bins[min(_3, 8u)], 0u));
  }
}
