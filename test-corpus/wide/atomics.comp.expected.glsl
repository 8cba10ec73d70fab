#version 450
#extension GL_ARB_gpu_shader_int64 : require
#extension GL_NV_shader_atomic_int64 : require

layout(local_size_x = 4) in;
layout(std430, binding = 0) coherent buffer Sums_block {
  i64vec2 pair;
  uint64_t copy;
} Sums;

uint64_t tint_min_u64(uint64_t a, uint64_t b) {
  return b < a ? b : a;
}

void main() {
  atomicAdd(Sums.pair.x, 4294967295l);
  memoryBarrierBuffer();
  memoryBarrierShared();
  barrier();
  if (gl_LocalInvocationIndex == 0u) {
    Sums.copy = tint_min_u64(uint64_t(Sums.pair.x), uint64_t(Sums.pair.y));
  }
}
