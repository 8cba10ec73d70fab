#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[];
};
shared uint big[1000];
shared bool flag;

void main() {
  flag = false;
  for (uint i = 0u; i < 1000u; i++) {
    big[i] = 0u;
  }
  out_[0] = big[999];
  out_[min(1u, uint(out_.length()) - 1u)] = uint(flag);
}
