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
    switch (i) {
      case 0u: {
        continue;
      }
      case 1u: {
        for (uint j = 0u; j < inp[3]; j++) {
          switch (j) {
            case 1u: {
              continue;
            }
            default: {
              uint k = 0u;
              for (bool again = false; ; again = true) {
                if (again) {
                  k++;
                  if (k == inp[4]) {
                    break;
                  }
                }
                switch (k) {
                  case 0u:
                  case 2u: {
                    out_[0]++;
                    break;
                  }
                  default: {
                    continue;
                  }
                }
                out_[1] += k / 2u;
              }
              break;
            }
          }
          out_[2]++;
        }
        out_[3]++;
        break;
      }
      default: {
        out_[4]++;
        break;
      }
    }
    out_[5]++;
  }
}
