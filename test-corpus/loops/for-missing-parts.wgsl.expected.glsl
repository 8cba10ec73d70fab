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
  for (; i < inp[3]; i++) {
  }
  out_[0] = i;
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  for (uint j = 0u; laps_left != 0u; j += 2u) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    if (j > inp[5]) {
      out_[1] = j;
      break;
    }
  }
  uint k = 0u;
  while (k < inp[4]) {
    k++;
    out_[2] = k;
  }
  uint trips_left_1 = 4294967295u;
  uint laps_left_1 = 4294967295u;
  while (true) {
    out_[3]++;
    laps_left_1 -= uint(trips_left_1 == 0u);
    trips_left_1--;
    if (out_[3] == inp[2] || laps_left_1 == 0u) {
      break;
    }
  }
}
