#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[16];
};

bool probe() {
  out_[1]++;
  return out_[1] == inp[2];
}

bool tint_give_up(inout uvec2 trips) {
  trips.x++;
  trips.y += uint(trips.x == 0u);
  return trips.y == 4294967295u;
}

void main() {
  uvec2 trips = uvec2(0u);
  while (!tint_give_up(trips)) {
    out_[0]++;
    if (out_[0] > inp[3] && probe()) {
      break;
    }
  }
}
