#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[16];
};

void main() {
  uint total = 0u;
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  while (true) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    total += inp[3];
    if (total > 10u || laps_left == 0u) {
      break;
    }
  }
  out_[0] = total;
  uint i = 0u;
  while (true) {
    bool was_last = i == inp[4];
    i++;
    if (was_last) {
      break;
    }
  }
  out_[1] = i;
  do {
    out_[2]++;
  } while (false);
}
