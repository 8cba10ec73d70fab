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
  for (; i < inp[5]; i++) {
  }
  out_[0] = i;
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  while (false && laps_left != 0u) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
  }
  uint trips_left_1 = 4294967295u;
  uint laps_left_1 = 4294967295u;
  while (false && laps_left_1 != 0u) {
    laps_left_1 -= uint(trips_left_1 == 0u);
    trips_left_1--;
  }
  while (true) {
    break;
  }
  do {
  } while (false);
  while (true) {
    out_[1]++;
    break;
  }
}
