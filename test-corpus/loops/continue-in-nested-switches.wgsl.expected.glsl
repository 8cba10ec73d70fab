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
      out_[3]++;
      i++;
      if (i == inp[8]) {
        break;
      }
    }
    switch (i & 1u) {
      case 1u: {
        bool is_continuing = false;
        switch (i & 2u) {
          case 2u: {
            bool is_continuing_1 = false;
            switch (i & 4u) {
              case 4u: {
                is_continuing_1 = true;
                break;
              }
              default: {
                break;
              }
            }
            if (is_continuing_1) {
              is_continuing = true;
              break;
            }
            out_[0]++;
            break;
          }
          default: {
            break;
          }
        }
        if (is_continuing) {
          continue;
        }
        out_[1]++;
        break;
      }
      default: {
        break;
      }
    }
    out_[2]++;
  }
}
