#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[6];
};
layout(std430, binding = 1) buffer counts_block {
  uvec2 counts;
};

void main() {
  uint untouched = 7u;
  uint i = 0u;
  if (i < counts.x) {
    do {
      untouched = i;
      i++;
    } while (i < counts.x);
  }
  out_[0] = untouched;
  uvec2 swapped = uvec2(0u, 9u);
  uint trips = 0u;
  if (counts.y > trips) {
    do {
      uvec2 swapped_1 = swapped;
      uint j = trips;
      if (j < 3u) {
        do {
          swapped_1 = swapped_1.yx;
          j++;
        } while (j < 3u);
      }
      swapped = swapped_1;
      trips++;
    } while (counts.y > trips);
  }
  out_[1] = swapped.x;
  out_[2] = swapped.y;
  out_[3] = trips;
  for (uint i_1 = 0u; i_1 < counts.y; i_1++) {
    if (i_1 == 1u) {
      continue;
    }
    out_[4] += i_1;
  }
  for (uint i_1 = 0u; i_1 < 4u; i_1++) {
    out_[5] += i_1;
  }
}
