#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[16];
};

bool below(uint value, uint limit) {
  out_[4]++;
  return value < limit;
}

void main() {
  for (uint i = 0u; i < 4u; i++) {
    if (below(i, inp[1])) {
      out_[i] = 10u;
    } else if (below(i, inp[2])) {
      out_[i] = 20u;
    } else if (below(i, inp[3])) {
      out_[i] = 30u;
    } else {
      out_[i] = 40u;
    }
  }
}
