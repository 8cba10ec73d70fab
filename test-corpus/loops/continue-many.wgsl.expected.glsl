#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[16];
};

bool tint_give_up(inout uvec2 trips) {
  trips.x++;
  trips.y += uint(trips.x == 0u);
  return trips.y == 4294967295u;
}

void main() {
  uint i = 0u;
  uvec2 trips = uvec2(0u);
  uint before;
  for (; i != inp[8]; out_[4]++, out_[5] += before, i++) {
    if (tint_give_up(trips)) {
      break;
    }
    before = i;
    if (i % 2u == 1u) {
      out_[0]++;
      continue;
    }
    if (i < 4u) {
      if (i == 0u) {
        out_[1]++;
        continue;
      } else {
        out_[2]++;
        continue;
      }
    }
    out_[3]++;
  }
}
