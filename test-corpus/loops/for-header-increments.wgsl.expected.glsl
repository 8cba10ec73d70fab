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
  uint i = inp[1];
  for (i++; i < inp[5]; i++) {
    out_[0]++;
  }
  out_[1] = i;
  uvec2 v = uvec2(inp[0], inp[5]);
  uvec2 trips = uvec2(0u);
  for (v.y--; v.y > 0u; v.y--) {
    if (tint_give_up(trips)) {
      break;
    }
    v.x++;
  }
  out_[2] = v.x;
  out_[3] = v.y;
}
