#version 460

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Results_block {
  uint results[];
} Results;
layout(r32ui, binding = 0) uniform uimage2D counts;
layout(r32i, binding = 1) uniform iimage2DArray layers;

void main() {
  ivec3 at = ivec3(gl_GlobalInvocationID);
  Results.results[0] = imageAtomicAnd(counts, at.xy, 1u);
  Results.results[min(1u, uint(Results.results.length()) - 1u)] = imageAtomicOr(counts, at.xy, 2u);
  Results.results[min(2u, uint(Results.results.length()) - 1u)] = imageAtomicXor(counts, at.xy, 3u);
  Results.results[min(3u, uint(Results.results.length()) - 1u)] = imageAtomicExchange(counts, at.xy, 4u);
  Results.results[min(4u, uint(Results.results.length()) - 1u)] = imageAtomicCompSwap(counts, at.xy, 5u, 6u);
  Results.results[min(5u, uint(Results.results.length()) - 1u)] = uint(imageAtomicMax(layers, at, -7));
  Results.results[min(6u, uint(Results.results.length()) - 1u)] = uint(imageAtomicOr(layers, at, 0));
  imageAtomicExchange(layers, at, 8);
}
