#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[16];
};

void main() {
  uint i = inp[10] * 10u;
  for (uint i_1 = 0u; i_1 < inp[3]; i_1++) {
    uint i_2 = i_1 + 10u;
    out_[0] += i_2;
  }
  out_[1] = i;
  uint n = 0u;
  uint step_ = inp[1];
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  while (true) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    n += step_;
    uint step_1 = step_ * 7u;
    out_[2] += step_1;
    uint step_2 = inp[2];
    out_[3] += step_2;
    uint n_1 = n * step_2;
    if (n_1 == 6u || laps_left == 0u) {
      break;
    }
  }
}
