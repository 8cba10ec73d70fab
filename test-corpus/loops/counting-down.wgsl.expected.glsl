#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  int out_[2];
};
layout(std430, binding = 1) buffer n_block {
  int n[8];
};

void main() {
  for (int i = n[7]; i > max(n[1], -2147483647); i -= 2) {
    out_[0]++;
  }
  float error = 1.0;
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  while (true) {
    if (error > 0.3 && laps_left != 0u) {
      laps_left -= uint(trips_left == 0u);
      trips_left--;
      error *= 0.5;
      out_[1]++;
    } else {
      break;
    }
  }
}
