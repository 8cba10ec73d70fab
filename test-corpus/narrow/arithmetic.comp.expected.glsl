#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Out_block {
  uint o[];
} Out;
layout(std430, binding = 1) buffer In_block {
  uint n[];
} In;
uint count = 0u;

void put(uint word) {
  uint _1 = count;
  count = _1 + 1u;
  Out.o[min(_1, uint(Out.o.length()) - 1u)] = word;
}

void put_1(int word) {
  put(uint(word));
}

void put_2(float number) {
  put(floatBitsToUint(number));
}

float tint_quantizeToF16_f32(float x) {
  vec2 _1 = unpackHalf2x16(packHalf2x16(vec2(x)));
  return _1.x;
}

void main() {
  uint a = In.n[0] & 255u;
  uint b = In.n[min(1u, uint(In.n.length()) - 1u)] & 255u;
  put_1(int(a + b & 255u));
  put_1(int(a - b & 255u));
  put_1(int(a * b & 255u));
  put_1(int(0u - a & 255u));
  put_1(int(~a & 255u));
  put_1(int(a << (In.n[min(2u, uint(In.n.length()) - 1u)] & 7u) & 255u));
  int c = int(a) << 24u >> 24u;
  int d = int(b) << 24u >> 24u;
  int three = int(In.n[min(2u, uint(In.n.length()) - 1u)]) << 24u >> 24u;
  put_1(c);
  put_1(c - d << 24u >> 24u);
  put_1(c / three << 24u >> 24u);
  put_1(c - ((c / three << 24u >> 24u) * three << 24u >> 24u) << 24u >> 24u);
  put_1(c >> (uint(three) & 7u));
  put_1(c << (uint(three) & 7u) << 24u >> 24u);
  put_1(abs(c) << 24u >> 24u);
  int least = int(In.n[min(3u, uint(In.n.length()) - 1u)]) << 16u >> 16u;
  put_1(-least << 16u >> 16u);
  put_1(int(uint(least) & 65535u));
  put(uint(least));
  put(uint(abs(least) << 16u >> 16u) & 65535u);
  put_1(int(least < 0));
  put_1(int((uint(least) & 65535u) < 1u));
  put_1(int(uint(float(In.n[0]))));
  put_1(int(-56.5 * float(In.n[min(2u, uint(In.n.length()) - 1u)] / 3u)));
  put_2(float(d));
  put_2(float(c));
  put_1(int(bool(c)));
  uint _1 = In.n[min(4u, uint(In.n.length()) - 1u)];
  uvec4 bytes = uvec4(_1 & 255u, _1 >> 8u & 255u, _1 >> 16u & 255u, _1 >> 24u & 255u);
  uint _2 = In.n[min(4u, uint(In.n.length()) - 1u)];
  uvec2 shorts = uvec2(_2 & 65535u, _2 >> 16u & 65535u);
  put_1(int(bytes.x));
  put_1(int(bytes.w));
  uvec4 _3 = bytes.wzyx;
  put(_3.x | _3.y << 8u | _3.z << 16u | _3.w << 24u);
  put_1(int(shorts.y));
  uvec2 _4 = bytes.xy;
  put_1(int((_4.x | _4.y << 8u) & 65535u));
  uint half_bits = packHalf2x16(vec2(tint_quantizeToF16_f32(float(In.n[min(2u, uint(In.n.length()) - 1u)])), 0.0)) & 65535u;
  put_1(int(half_bits));
  vec2 _5 = unpackHalf2x16(half_bits);
  put_2(_5.x);
  switch (c) {
    case 200: {
      put_1(1);
      break;
    }
    case -56: {
      put_1(2);
      break;
    }
    default: {
      put_1(3);
      break;
    }
  }
  put_1(int[4](-1, 5, 8, 11)[min(uint(three), 3u)]);
}
