#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[16];
};
uint left_calls = 0u;
uint right_calls = 0u;

bool left() {
  left_calls++;
  return left_calls <= inp[3];
}

bool right() {
  right_calls++;
  return true;
}

bool tint_give_up(inout uvec2 trips) {
  trips.x++;
  trips.y += uint(trips.x == 0u);
  return trips.y == 4294967295u;
}

void main() {
  uvec2 trips = uvec2(0u);
  while (left() && right()) {
    if (tint_give_up(trips)) {
      break;
    }
    out_[0]++;
    out_[1] = left_calls;
  }
  out_[2] = left_calls;
  out_[3] = right_calls;
}
