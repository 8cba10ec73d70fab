#version 450
// With -O, SPIR-V has no 8-bit arithmetic, and so may not name the byte.
// input 1: 0x1234
// expect: 0x34
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer Words { uint word; };
layout(binding = 1) readonly buffer Bytes { uint8_t first; };

void main() {
  uint8_t byte = first;
  word = uint(byte);
}
