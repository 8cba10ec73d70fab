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
  uint n = inp[6];
  uvec2 trips = uvec2(0u);
  while (n != 1u) {
    if (tint_give_up(trips)) {
      break;
    }
    if (n % 2u == 0u) {
      n /= 2u;
    } else {
      n = 3u * n + 1u;
    }
    out_[0]++;
  }
  uvec2 trips_1 = uvec2(0u);
  while (inp[0] > 0u) {
    if (tint_give_up(trips_1)) {
      break;
    }
    out_[1] = 99u;
  }
}
