#version 450
#extension GL_ARB_gpu_shader_int64 : require

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer S_block {
  uint m0[];
} S;
layout(std430, binding = 1) buffer S_2_block {
  uint m0[];
} S_1;

void main() {
  uint _1 = S_1.m0[0];
  uint _2 = S_1.m0[min(1u, uint(S_1.m0.length()) - 1u)];
  uint _3 = S_1.m0[min(2u, uint(S_1.m0.length()) - 1u)];
  uvec2 _4 = uvec2(_1, _2);
  uint64_t _5 = uint64_t(_4.x) | uint64_t(_4.y) << 32u;
  uint _6;
  switch (_5 == 4294967301ul ? 2u : _5 == 5ul ? 1u : 0u) {
    case 1u: {
      _6 = 10u;
      break;
    }
    case 2u: {
      _6 = 20u;
      break;
    }
    default: {
      _6 = _2;
      break;
    }
  }
  uint _7;
  switch (int(_3) << 24u >> 24u) {
    case -2: {
      _7 = 30u;
      break;
    }
    default: {
      _7 = _2;
      break;
    }
  }
  uint64_t _8 = uint64_t(_1);
  uint64_t _9 = _8 * 9223372036854775808ul;
  uint64_t _10 = _8 & 4294967295ul;
  uint64_t _11 = _8 >> 32u;
  uint64_t _12 = _11 * 0ul + (_10 * 0ul >> 32u);
  S.m0[0] = _6;
  S.m0[min(1u, uint(S.m0.length()) - 1u)] = _7;
  S.m0[min(2u, uint(S.m0.length()) - 1u)] = _2 << uint(_8);
  S.m0[min(3u, uint(S.m0.length()) - 1u)] = 4294967294u;
  S.m0[min(uint(_8), uint(S.m0.length()) - 1u)] = 254u;
  S.m0[min(6u, uint(S.m0.length()) - 1u)] = uvec2(uint(_9), uint(_9 >> 32u)).y;
  S.m0[min(7u, uint(S.m0.length()) - 1u)] = uint(_11 * 2147483648ul + ((_12 >> 32u) + (_10 * 2147483648ul + (_12 & 4294967295ul) >> 32u)));
}
