#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[16];
};

void main() {
  for (uint i = 0u; i != inp[6]; out_[1]++, i++) {
    switch (i) {
      case 0u:
      case 3u: {
        continue;
      }
      case 1u: {
        break;
      }
      case 2u: {
        if (inp[0] == 1u) {
          continue;
        }
        out_[2] += 2u;
        break;
      }
      default: {
        out_[2] += 100u;
        break;
      }
    }
    out_[0]++;
  }
}
