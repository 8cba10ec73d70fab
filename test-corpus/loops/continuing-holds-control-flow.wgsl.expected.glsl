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
      switch (i) {
        case 0u: {
          out_[1]++;
          break;
        }
        default: {
          if (i > 5u) {
            break;
          }
          out_[1] += 10u;
          break;
        }
      }
      uint trips_left = 4294967295u;
      uint laps_left = 4294967295u;
      for (uint j = 0u; laps_left != 0u; j++) {
        laps_left -= uint(trips_left == 0u);
        trips_left--;
        if (j == 1u) {
          continue;
        }
        if (j == inp[4]) {
          break;
        }
        out_[2]++;
      }
      i++;
      if (i == inp[3]) {
        break;
      }
    }
    if (i == inp[1]) {
      continue;
    }
    out_[0]++;
  }
}
