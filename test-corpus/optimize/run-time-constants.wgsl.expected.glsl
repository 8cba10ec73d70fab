#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  int out_[8];
};
layout(std430, binding = 1) buffer numbers_block {
  int numbers[16];
};

void main() {
  out_[0] = 7;
  out_[1] = 0;
  out_[2] = -2147483647 - 1;
  out_[3] = -2147483647 - 1;
  out_[4] = 2;
  out_[5] = numbers[9];
  out_[6] = 0;
  out_[7] = numbers[9] << 1u;
}
