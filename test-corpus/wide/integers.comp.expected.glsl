#version 450
#extension GL_ARB_gpu_shader_int64 : require

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Out_block {
  uint64_t o[];
} Out;
layout(std430, binding = 1) buffer In_block {
  uint64_t a;
  uint64_t b;
  uint count;
  int minus_two;
} In;
uint next = 0u;

void put(uint64_t number) {
  uint _1 = next;
  next = _1 + 1u;
  Out.o[min(_1, uint(Out.o.length()) - 1u)] = number;
}

int64_t tint_min_i64(int64_t a, int64_t b) {
  return b < a ? b : a;
}

void main() {
  put(In.a + In.b);
  put(In.a * In.b);
  put(In.a / In.b);
  put(In.a % In.b);
  int64_t s = int64_t(In.a);
  put(In.b << In.count);
  put(In.a >> In.count);
  put(uint64_t(s >> In.count));
  put(uint64_t(s / int64_t(In.b)));
  put(uint64_t(abs(s)));
  put(uint64_t(tint_min_i64(s, -1l)));
  put(uint64_t(sign(s)));
  put(uint64_t(s + (-9223372036854775807l - 1l)));
  put(uint64_t(In.minus_two));
  put(uint64_t(uint(In.minus_two)));
  put(uint64_t(int(In.a >> 8u | 128ul) << 24u >> 24u));
  put(uint64_t(float(In.count) * 1073741800.0));
  u64vec2 pair = u64vec2(In.a, In.b);
  put(uint64_t(uint(In.a > In.b) + 2u * uint(s > int64_t(In.b))));
  put(mix(pair, pair.yx, greaterThan(pair, pair.yx)).x);
  uint64_t _1 = In.a;
  uvec2 _2 = uvec2(uint(_1), uint(_1 >> 32u)).yx;
  put(uint64_t(_2.x) | uint64_t(_2.y) << 32u);
  uint64_t _3 = In.a;
  uvec2 _4 = uvec2(uint(_3), uint(_3 >> 32u));
  uint _5 = _4.x;
  uint _6 = _4.y;
  uvec4 _7 = uvec4(_5 & 65535u, _5 >> 16u & 65535u, _6 & 65535u, _6 >> 16u & 65535u).wzyx;
  put(uint64_t(_7.x | _7.y << 16u) | uint64_t(_7.z | _7.w << 16u) << 32u);
}
