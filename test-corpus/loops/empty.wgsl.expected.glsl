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
  for (; i < inp[5]; i++) {
  }
  out_[0] = i;
  uvec2 trips = uvec2(0u);
  while (false) {
    if (tint_give_up(trips)) {
      break;
    }
  }
  uvec2 trips_1 = uvec2(0u);
  while (false) {
    if (tint_give_up(trips_1)) {
      break;
    }
  }
  while (true) {
    break;
  }
  do {
  } while (false);
  while (true) {
    out_[1]++;
    break;
  }
}
