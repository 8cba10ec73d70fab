#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[16];
};

void main() {
  uint i = 0u;
  while (i < inp[4]) {
    uint square = i * i;
    uint next = i;
    next++;
    out_[0] += square;
    out_[1]++;
    i = next;
  }
  out_[2] = i;
}
