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
      switch (i) {
        case 0u: {
          out_[1]++;
          break;
        }
        default: {
          if (i > 5u) {
            break;
          }
          out_[1] += 10u;
          break;
        }
      }
      uvec2 trips_1 = uvec2(0u);
      for (uint j = 0u; !tint_give_up(trips_1); j++) {
        if (j == 1u) {
          continue;
        }
        if (j == inp[4]) {
          break;
        }
        out_[2]++;
      }
      i++;
      if (i == inp[3]) {
        break;
      }
    }
    if (tint_give_up(trips)) {
      break;
    }
    if (i == inp[1]) {
      continue;
    }
    out_[0]++;
  }
}
