// A shader that only stores narrow integers needs no capability to compute with them.
// flags: --glsl-version 310es
// flags: --format spvasm
// input 1: 0xfffe0180
// expect: 0xfffcff82
#version 450
#extension GL_EXT_shader_8bit_storage : require
#extension GL_EXT_shader_16bit_storage : require
layout(binding = 0) buffer Out { uint8_t sum; int8_t negated; int16_t doubled; };
layout(binding = 1) readonly buffer In { uint8_t a; int8_t b; int16_t c; };

void main() {
  sum = uint8_t(uint(a) + 2u);
  negated = int8_t(-int(b));
  doubled = int16_t(2 * int(c));
}
