// flags: --glsl-version 460
#version 450
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0, r32ui) uniform uimage2D counts;
layout(binding = 1, r32i) uniform iimage2DArray layers;
layout(binding = 2) buffer Results { uint results[]; };

void main() {
    ivec3 at = ivec3(gl_GlobalInvocationID);
    results[0] = imageAtomicAnd(counts, at.xy, 1);
    results[1] = imageAtomicOr(counts, at.xy, 2);
    results[2] = imageAtomicXor(counts, at.xy, 3);
    results[3] = imageAtomicExchange(counts, at.xy, 4);
    results[4] = imageAtomicCompSwap(counts, at.xy, 5, 6);
    results[5] = imageAtomicMax(layers, at, -7);
    results[6] = imageAtomicLoad(layers, at, gl_ScopeDevice, 0, 0);
    imageAtomicStore(layers, at, 8, gl_ScopeDevice, 0, 0);
}
