// 64-bit integers keep all their bits.
// flags: --glsl-version 450
// input 1: 0x76543210 0xfedcba98 0x3 0x1 40 -2
// expect: 0x76543213 0xfedcba99 0x62fc9630 0x72ea61d9 0xfedcba95 0x0 0x79be0251 0x0 -- sum, product, quotient, remainder
// expect: 0x0 0x300 0xfedcba 0x0 0xfffedcba 0xffffffff -- shifts
// expect: 0xfedcba99 0xffffffff 0x89abcdf0 0x1234567 0x76543210 0xfedcba98 0xffffffff 0xffffffff 0x76543210 0x7edcba98 -- signed
// expect: 0xfffffffe 0xffffffff 0xfffffffe 0x0 0xffffffb2 0xffffffff 0x0 0xa -- conversions
// expect: 0x1 0x0 0x3 0x1 0xfedcba98 0x76543210 0xba98fedc 0x32107654 -- comparisons and bits
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 0) buffer Out { uint64_t o[]; };
layout(binding = 1) readonly buffer In { uint64_t a, b; uint count; int minus_two; };

uint next = 0;

void put(uint64_t number) { o[next++] = number; }

void main() {
  put(a + b); put(a * b); put(a / b); put(a % b);

  int64_t s = int64_t(a);
  put(b << count); put(a >> count); put(s >> count);
  put(s / int64_t(b)); put(abs(s)); put(min(s, -1l)); put(sign(s)); put(s + (-9223372036854775807l - 1l));

  put(minus_two); put(uint(minus_two)); put(int8_t(a >> 8 | 0x80)); put(uint64_t(float(count) * 1073741824.0));

  u64vec2 pair = u64vec2(a, b);
  put(uint(a > b) + 2 * uint(s > int64_t(b)));
  put(mix(pair, pair.yx, greaterThan(pair, pair.yx)).x);
  put(packUint2x32(unpackUint2x32(a).yx));
  put(pack64(unpack16(a).wzyx));
}
