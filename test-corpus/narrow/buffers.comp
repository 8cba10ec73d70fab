// Narrow integers lie packed in memory, and neighbours store to one word without losing a byte.
// input 0: 0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff
// input 1: 0x80fe0201 0x0004fffd 0x0a090807 0x0e0d0c0b
// input 2: 0xfff605ff 0 0 0
// expect: 0xfffcff80 0x07080a09 0x0c0b0a09 0x0c0d0e0f 0xffffff0b
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_scalar_block_layout : require
layout(local_size_x = 4) in;

struct Header { int8_t tag; int16_t length; };

layout(binding = 0, scalar) buffer Out { Header header; u8vec4 mixed; uint8_t bytes[]; } o;
layout(binding = 1, scalar) readonly buffer In { i8vec4 signs; int16_t shorts[2]; u8vec4 rows[2]; } i;
layout(binding = 2) uniform Settings { int8_t step; uint8_t five; int16_t minus_ten; } u;

shared uint8_t tile[512];

void main() {
  uint id = gl_LocalInvocationIndex;
  tile[id] = i.rows[1][id];
  o.bytes[id] = i.rows[0][id] + uint8_t(i.signs.y);
  barrier();
  o.bytes[id + 4] = uint8_t(tile[3 - id] - u.step);
  if (id == 0) {
    o.header.tag = i.signs.w;
    o.header.length = i.shorts[id] + i.shorts[id + 1] + u.minus_ten + int16_t(u.five);
    o.mixed = i.rows[id].zwyx;
    o.bytes[8] = tile[0];
  }
}
