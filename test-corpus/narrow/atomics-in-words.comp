// Bytes make the buffer an array of words, and its atomics follow.
// expect: 0x0201 -5 8 3 -5
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) buffer Mixed { u8vec4 bytes; int stored; int swapped; int found[2]; };

void main() {
    bytes.xy = u8vec2(1, 2);
    atomicStore(stored, -5, gl_ScopeDevice, 0, 0);
    swapped = 3;
    found[0] = atomicCompSwap(swapped, 3, 8);
    found[1] = atomicCompSwap(stored, 0, 1);
}
