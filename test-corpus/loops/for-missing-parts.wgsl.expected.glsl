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
  for (; i < inp[3]; i++) {
  }
  out_[0] = i;
  uvec2 trips = uvec2(0u);
  for (uint j = 0u; !tint_give_up(trips); j += 2u) {
    if (j > inp[5]) {
      out_[1] = j;
      break;
    }
  }
  uint k = 0u;
  while (k < inp[4]) {
    k++;
    out_[2] = k;
  }
  uvec2 trips_1 = uvec2(0u);
  while (true) {
    out_[3]++;
    if (out_[3] == inp[2]) {
      break;
    }
    if (tint_give_up(trips_1)) {
      break;
    }
  }
}
