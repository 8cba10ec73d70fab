#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[32];
};
layout(std430, binding = 1) buffer n_block {
  uint n[128];
};

int tint_extractBits_i32(int x, uint offset, uint count) {
  uint _1 = min(offset, 32u);
  uint _2 = min(count, 32u - _1);
  uint above = 32u - _2;
  return _2 == 0u ? 0 : x << (above - _1 & 31u) >> (above & 31u);
}

uint tint_extractBits_u32(uint x, uint offset, uint count) {
  uint _1 = min(offset, 32u);
  uint _2 = min(count, 32u - _1);
  uint above = 32u - _2;
  return _2 == 0u ? 0u : x << (above - _1 & 31u) >> (above & 31u);
}

uvec2 tint_insertBits_vec2u32(uvec2 x, uvec2 bits, uint offset, uint count) {
  uint _1 = min(offset, 32u);
  uint _2 = min(count, 32u - _1);
  uvec2 mask = uvec2((_2 == 0u ? 0u : 4294967295u >> (32u - _2 & 31u)) << (_1 & 31u));
  return x & ~mask | bits << uvec2(_1 & 31u) & mask;
}

uint tint_insertBits_u32(uint x, uint bits, uint offset, uint count) {
  uint _1 = min(offset, 32u);
  uint _2 = min(count, 32u - _1);
  uint mask = (_2 == 0u ? 0u : 4294967295u >> (32u - _2 & 31u)) << (_1 & 31u);
  return x & ~mask | bits << (_1 & 31u) & mask;
}

void main() {
  int _1 = findMSB(n[0]);
  out_[0] = 31u - uint(_1);
  int _2 = findMSB(n[12]);
  out_[1] = 31u - uint(_2);
  int _3 = findLSB(n[0]);
  out_[2] = min(uint(_3), 32u);
  ivec2 _4 = findLSB(uvec2(ivec2(-int(n[12]))));
  out_[3] = uint(ivec2(min(uvec2(_4), uvec2(32u))).y);
  int _5 = bitCount(n[12]);
  out_[4] = uint(_5);
  int _6 = findMSB(n[0]);
  out_[5] = uint(_6);
  int _7 = -int(n[12]);
  int _8 = findMSB(_7 ^ _7 >> 31u);
  out_[6] = uint(_8);
  int _9 = findLSB(n[0]);
  out_[7] = uint(_9);
  int _10 = findLSB(n[12]);
  out_[8] = uint(_10);
  out_[9] = bitfieldReverse(n[12]);
  int _11 = findMSB(n[12]);
  out_[10] = uint(_11) * 100000u;
  uint word = 3735928559u * n[1];
  out_[11] = bitfieldExtract(word, 0, 4);
  out_[12] = uint(tint_extractBits_i32(int(word), n[0], n[4]));
  out_[13] = tint_extractBits_u32(word, n[24], n[100]);
  out_[14] = tint_extractBits_u32(word, n[40], n[4]);
  out_[15] = uint(tint_extractBits_i32(int(word), n[4], n[0]));
  out_[16] = tint_extractBits_u32(word, n[0], n[32]);
  out_[17] = bitfieldInsert(word, 0u, 4, 8);
  out_[18] = tint_insertBits_vec2u32(uvec2(word), uvec2(255u), n[28], n[8]).y;
  out_[19] = tint_insertBits_u32(word, n[12], n[0], n[32]);
  out_[20] = tint_insertBits_u32(word, 0u, n[32], n[1]);
}
