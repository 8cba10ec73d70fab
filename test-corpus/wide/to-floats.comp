// A 64-bit integer converts to the nearest float. The third is a tie, and the fourth just past one.
// flags: --glsl-version 450
// input 1: 0x76543210 0xfedcba98 0x0 0x80000000 0x10000 0x100 0x10001 0x100 0xfffffffb 0xffffffff 0x7 0x0
// expect: 0x5f7edcbb 0xdb91a2b4 0x5f000000 0xdf000000 0x53800000 0x53800000 0x53800001 0x53800001 0x5f800000 0xc0a00000 0x40e00000 0x40e00000
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 0) buffer Out { vec2 floats[6]; };
layout(binding = 1) readonly buffer In { uint64_t integers[6]; };

void main() {
  for (int i = 0; i < 6; i++) floats[i] = vec2(integers[i], int64_t(integers[i]));
}
