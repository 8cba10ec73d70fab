#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[16];
};

uint factors(uint product) {
  for (uint a = 3u; a < 6u; a++) {
    for (uint b = a; b < 6u; b++) {
      if (a * b == product) {
        return a * 10u + b;
      }
    }
  }
  return 99u;
}

bool tint_give_up(inout uvec2 trips) {
  trips.x++;
  trips.y += uint(trips.x == 0u);
  return trips.y == 4294967295u;
}

uint only_returns() {
  uint i = 0u;
  uvec2 trips = uvec2(0u);
  for (; !tint_give_up(trips); i += inp[1]) {
    switch (i) {
      case 3u: {
        return i;
      }
      default: {
        break;
      }
    }
  }
  uint never;
  return never;
}

void main() {
  out_[0] = factors(inp[12]);
  out_[1] = factors(inp[13]);
  out_[2] = only_returns();
  uvec2 trips = uvec2(0u);
  for (; !tint_give_up(trips); out_[3]++) {
    if (out_[3] == inp[2]) {
      return;
    }
  }
}
