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
  switch (inp[0]) {
    case 1u: {
      uvec2 trips = uvec2(0u);
      while (true) {
        if (tint_give_up(trips)) {
          break;
        }
      }
      break;
    }
    case 2u: {
      uvec2 trips = uvec2(0u);
      for (uint i = 0u; i <= 4294967295u; i++) {
        if (tint_give_up(trips)) {
          break;
        }
        out_[1] = i;
      }
      break;
    }
    case 3u: {
      uvec2 trips = uvec2(0u);
      for (uint i = 1u; i != 0u; i += 2u) {
        if (tint_give_up(trips)) {
          break;
        }
        out_[2] = i;
      }
      break;
    }
    case 4u: {
      uvec2 trips = uvec2(0u);
      for (int i = 0; i < 10; i++) {
        if (tint_give_up(trips)) {
          break;
        }
        i--;
      }
      break;
    }
    case 5u: {
      uvec2 trips = uvec2(0u);
      do {
        if (tint_give_up(trips)) {
          break;
        }
      } while (inp[0] != 0u);
      break;
    }
    default: {
      out_[0] = 1u;
      break;
    }
  }
}
