#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[16];
};

void main() {
  switch (inp[0]) {
    case 1u: {
      uint trips_left = 4294967295u;
      uint laps_left = 4294967295u;
      while (laps_left != 0u) {
        laps_left -= uint(trips_left == 0u);
        trips_left--;
      }
      break;
    }
    case 2u: {
      for (uint i = 0u; i <= 4294967294u; i++) {
        out_[1] = i;
      }
      break;
    }
    case 3u: {
      uint trips_left = 4294967295u;
      uint laps_left = 4294967295u;
      for (uint i = 1u; i != 0u && laps_left != 0u; i += 2u) {
        laps_left -= uint(trips_left == 0u);
        trips_left--;
        out_[2] = i;
      }
      break;
    }
    case 4u: {
      uint trips_left = 4294967295u;
      uint laps_left = 4294967295u;
      for (int i = 0; i < 10 && laps_left != 0u; i++) {
        laps_left -= uint(trips_left == 0u);
        trips_left--;
        i--;
      }
      break;
    }
    case 5u: {
      uint trips_left = 4294967295u;
      uint laps_left = 4294967295u;
      do {
        laps_left -= uint(trips_left == 0u);
        trips_left--;
      } while (!(inp[0] == 0u || laps_left == 0u));
      break;
    }
    default: {
      out_[0] = 1u;
      break;
    }
  }
}
