// 8- and 16-bit integers wrap at their own width, and are extended by their own sign.
// input 1: 200 100 3 0x8000 0x12345678 7
// expect: 44 100 32 56 55 0x40 -- unsigned bytes
// expect: -56 100 -18 -2 -7 64 56 -- signed bytes
// expect: -32768 32768 0xffff8000 0x8000 1 0 -- the least short
// expect: 200 -56 100.0 -56.0 1 -- conversions
// expect: 0x78 0x12 0x78563412 0x1234 0x5678 0x4200 3.0 -- bits
// expect: 2 11 -- a selector and an index
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 0) buffer Out { uint o[]; };
layout(binding = 1) readonly buffer In { uint n[]; };

uint count = 0;

void put(uint word) { o[count++] = word; }
void put(int word) { put(uint(word)); }
void put(float number) { put(floatBitsToUint(number)); }

void main() {
  uint8_t a = uint8_t(n[0]), b = uint8_t(n[1]);
  put(a + b); put(a - b); put(a * b); put(-a); put(~a); put(a << n[2]);

  int8_t c = int8_t(a), d = int8_t(b), three = int8_t(n[2]);
  put(c); put(c - d); put(c / three); put(c - c / three * three); put(c >> three); put(c << three); put(abs(c));

  int16_t least = int16_t(n[3]);
  put(-least); put(uint16_t(least)); put(uint(least)); put(uint(uint16_t(abs(least))));
  put(int(least < 0s)); put(int(uint16_t(least) < 1us));

  put(uint8_t(float(n[0]))); put(int8_t(-56.5 * float(n[2] / 3))); put(float(d)); put(float(c));
  put(int(bool(c)));

  u8vec4 bytes = unpack8(n[4]);
  u16vec2 shorts = unpack16(n[4]);
  put(bytes.x); put(bytes.w); put(pack32(bytes.wzyx)); put(shorts.y); put(pack16(bytes.xy));
  uint16_t half_bits = float16BitsToUint16(float16_t(n[2]));
  put(half_bits); put(float(uint16BitsToFloat16(half_bits)));

  switch (c) {
    case 200: put(1); break;
    case -56: put(2); break;
    default: put(3);
  }
  const int8_t table[4] = {int8_t(-1), int8_t(5), int8_t(8), int8_t(11)};
  put(table[three]);
}
