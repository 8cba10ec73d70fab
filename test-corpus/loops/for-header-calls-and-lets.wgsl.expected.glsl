#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[16];
};
uint cursor = 0u;

uint log_(uint word) {
  out_[min(cursor, 7u)] = word;
  cursor++;
  return word;
}

void main() {
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  for (log_(1u); cursor < inp[4] && laps_left != 0u; log_(2u)) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
  }
  uint trips_left_1 = 4294967295u;
  uint laps_left_1 = 4294967295u;
  for (uint limit = inp[6]; cursor < limit && laps_left_1 != 0u; log_(3u)) {
    laps_left_1 -= uint(trips_left_1 == 0u);
    trips_left_1--;
    out_[6] += limit;
  }
}
