#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[16];
};

void main() {
  for (uint i = uint[2](inp[1], inp[3])[min(inp[1], 1u)]; i < 5u; i++) {
    out_[0] += i + 1u;
  }
  out_[0]++;
  uint j = 0u;
  for (; j < uint[2](inp[7], inp[2])[min(inp[0], 1u)]; j++) {
  }
  out_[1] = j;
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  for (uint k = 0u; k < 6u && laps_left != 0u; k += uint[3](inp[1], inp[2], inp[3])[min(k, 2u)]) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    out_[2]++;
  }
}
