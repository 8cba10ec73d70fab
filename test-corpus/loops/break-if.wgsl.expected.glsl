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
  uint total = 0u;
  uvec2 trips = uvec2(0u);
  while (!tint_give_up(trips)) {
    total += inp[3];
    if (total > 10u) {
      break;
    }
  }
  out_[0] = total;
  uint i = 0u;
  uvec2 trips_1 = uvec2(0u);
  while (!tint_give_up(trips_1)) {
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
