#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[16];
};

void main() {
  for (uint i = 0u; i < inp[4]; i++) {
    switch (i) {
      default: {
        if (i == 1u) {
          continue;
        }
        if (i == 2u) {
          break;
        }
        out_[0]++;
        break;
      }
    }
    out_[1]++;
  }
}
