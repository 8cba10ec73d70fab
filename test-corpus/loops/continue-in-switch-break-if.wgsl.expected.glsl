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
  for (bool again = false; ; again = true) {
    if (again) {
      i++;
      if (i == inp[5]) {
        break;
      }
    }
    if (tint_give_up(trips)) {
      break;
    }
    switch (i % 2u) {
      case 0u: {
        continue;
      }
      default: {
        break;
      }
    }
    out_[0]++;
  }
  out_[1] = i;
}
