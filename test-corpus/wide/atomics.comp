// Atomics on plain 64-bit integers, which other code loads and stores too.
// flags: --glsl-version 450 --hlsl-model 6.6
// input 0: 0x0 0x0 0x1 0x80000000 0x0 0x0
// expect: 0xfffffffc 0x3 0x1 0x80000000 0xfffffffc 0x3
#version 450
#extension GL_ARB_gpu_shader_int64 : require
#extension GL_EXT_shader_atomic_int64 : require
layout(local_size_x = 4) in;

layout(binding = 0) buffer Sums { u64vec2 pair; uint64_t copy; };

void main() {
  atomicAdd(pair.x, 0xfffffffful);
  memoryBarrierBuffer();
  barrier();
  if (gl_LocalInvocationIndex == 0) copy = min(pair.x, pair.y);
}
