#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[16];
};

bool probe() {
  out_[1]++;
  return out_[1] == inp[2];
}

void main() {
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  while (true) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    out_[0]++;
    bool _1 = out_[0] > inp[3] && probe();
    if (_1 || laps_left == 0u) {
      break;
    }
  }
}
