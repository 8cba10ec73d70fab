#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[16];
};

void main() {
  uint n = inp[6];
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  while (n != 1u && laps_left != 0u) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    if (n % 2u == 0u) {
      n /= 2u;
    } else {
      n = 3u * n + 1u;
    }
    out_[0]++;
  }
  uint trips_left_1 = 4294967295u;
  uint laps_left_1 = 4294967295u;
  while (inp[0] > 0u && laps_left_1 != 0u) {
    laps_left_1 -= uint(trips_left_1 == 0u);
    trips_left_1--;
    out_[1] = 99u;
  }
}
