#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  int out_[4];
};
layout(std430, binding = 1) buffer n_block {
  uint n[64];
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

void main() {
  out_[0] = tint_extractBits_i32(1826851419, n[0], n[40]);
  out_[1] = tint_extractBits_i32(-1, n[1], n[31]);
  out_[2] = int(tint_extractBits_u32(1826816000u, n[13], n[19]));
  out_[3] = tint_extractBits_i32(-1, n[32], n[5]);
}
