#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[16];
};

void main() {
  for (uint i = 0u; i < 4u; i++) {
    out_[i] = i * i;
  }
  for (int i = 10; i > 0; i -= 2) {
    out_[4] += uint(i);
  }
  for (uint i = inp[2]; i < inp[7]; i++) {
    out_[5] += i;
  }
  for (uint bit = 1u; bit <= 32u; bit <<= 1u) {
    out_[6] |= bit;
  }
}
