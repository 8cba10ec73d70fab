// 64-bit numbers in buffers that no GLSL block can declare are read and written as words.
// flags: --glsl-version 450
// input 1: 0x0 0x1 0x9999999a 0x3fb99999 0x9999999a 0x3fc99999 0x33333333 0x3fd33333 0xfffffffb 0xffffffff 0x76543210 0xfedcba98
// expect: 0xffffffff 0x0 0x33333333 0x3fd33333 0x9999999a 0x3fc99999 0x9999999a 0x3fb99999 0 0 0 0 0x76543210 0xfedcba98 0xfffffffb 0xffffffff
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_scalar_block_layout : require
layout(binding = 0, scalar) buffer Out { int64_t first; dvec3 reversed; i64vec2 pairs[]; } o;
layout(binding = 1, scalar) uniform In { int64_t first; dvec3 v; i64vec2 pair; } i;

void main() {
  o.first = i.first - 1;
  o.reversed = i.v.zyx;
  o.pairs[uint(i.first >> 32)] = i.pair.yx;
}
