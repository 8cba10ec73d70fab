#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[16];
};

void main() {
  uint sum = 0u;
  uint i = 0u;
  while (true) {
    sum += i;
    i++;
    if (i == inp[5]) {
      break;
    }
    out_[1] = i + 1u;
  }
  out_[0] = sum;
}
