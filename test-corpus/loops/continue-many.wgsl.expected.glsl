#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[16];
};

void main() {
  uint before;
  for (uint i = 0u; i != inp[8]; out_[4]++, out_[5] += before, i++) {
    before = i;
    if (i % 2u == 1u) {
      out_[0]++;
      continue;
    }
    if (i < 4u) {
      if (i == 0u) {
        out_[1]++;
        continue;
      } else {
        out_[2]++;
        continue;
      }
    }
    out_[3]++;
  }
}
