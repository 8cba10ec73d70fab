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
  for (bool again = false; ; again = true) {
    if (again) {
      i++;
      if (i == inp[5]) {
        break;
      }
    }
    switch (i % 2u) {
      case 0u: {
        continue;
      }
      default: {
        break;
      }
    }
    out_[0]++;
  }
  out_[1] = i;
}
