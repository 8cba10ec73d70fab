#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[16];
};

void main() {
  for (uint i = 0u; i < inp[3]; i++) {
    out_[3]++;
    if (i == 1u) {
      continue;
    }
    uint j = 0u;
    while (true) {
      if (j == inp[2]) {
        break;
      }
      j++;
      uint k = 0u;
      for (bool again = false; ; again = true) {
        if (again) {
          k++;
          if (k == inp[3]) {
            break;
          }
        }
        if (k == 1u) {
          continue;
        }
        out_[0]++;
      }
      out_[1]++;
    }
    out_[2]++;
  }
}
