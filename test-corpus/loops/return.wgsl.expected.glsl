#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[16];
};

uint factors(uint product) {
  for (uint a = 3u; a < 6u; a++) {
    for (uint b = a; b < 6u; b++) {
      if (a * b == product) {
        return a * 10u + b;
      }
    }
  }
  return 99u;
}

uint only_returns() {
  uint i = 0u;
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  for (; laps_left != 0u; i += inp[1]) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    switch (i) {
      case 3u: {
        return i;
      }
      default: {
        break;
      }
    }
  }
  return 0u;
}

void main() {
  out_[0] = factors(inp[12]);
  out_[1] = factors(inp[13]);
  out_[2] = only_returns();
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  for (; laps_left != 0u; out_[3]++) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    if (out_[3] == inp[2]) {
      return;
    }
  }
}
