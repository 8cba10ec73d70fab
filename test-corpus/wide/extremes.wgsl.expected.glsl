#version 450
#extension GL_ARB_gpu_shader_int64 : require
#extension GL_NV_shader_atomic_int64 : require

layout(local_size_x = 4) in;
layout(std430, binding = 0) buffer extremes_block {
  uint64_t greatest;
  uint64_t least;
} extremes;

void main() {
  uint64_t key = uint64_t(gl_LocalInvocationIndex) << 32u | uint64_t(10u - gl_LocalInvocationIndex);
  atomicMax(extremes.greatest, key);
  atomicMin(extremes.least, key);
}
