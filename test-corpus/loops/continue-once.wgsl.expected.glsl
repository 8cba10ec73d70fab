#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[16];
};

void main() {
  for (uint i = 0u; i < inp[10]; i++) {
    if (i % 2u == 0u) {
      continue;
    }
    out_[0] += i;
  }
  uint j = 0u;
  while (j < inp[5]) {
    j++;
    if (j == 3u) {
      continue;
    }
    out_[1] += j;
  }
}
