#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[16];
};
uint left_calls = 0u;
uint right_calls = 0u;

bool left() {
  left_calls++;
  return left_calls <= inp[3];
}

bool right() {
  right_calls++;
  return true;
}

void main() {
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  while (true) {
    bool _1 = left() && right();
    if (!(_1 && laps_left != 0u)) {
      break;
    }
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    out_[0]++;
    out_[1] = left_calls;
  }
  out_[2] = left_calls;
  out_[3] = right_calls;
}
