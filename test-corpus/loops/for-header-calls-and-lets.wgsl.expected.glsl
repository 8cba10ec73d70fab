#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[16];
};
uint cursor = 0u;

uint log_(uint word) {
  out_[min(cursor, 7u)] = word;
  cursor++;
  return word;
}

bool tint_give_up(inout uvec2 trips) {
  trips.x++;
  trips.y += uint(trips.x == 0u);
  return trips.y == 4294967295u;
}

void main() {
  uvec2 trips = uvec2(0u);
  for (log_(1u); cursor < inp[4]; log_(2u)) {
    if (tint_give_up(trips)) {
      break;
    }
  }
  uvec2 trips_1 = uvec2(0u);
  for (uint limit = inp[6]; cursor < limit; log_(3u)) {
    if (tint_give_up(trips_1)) {
      break;
    }
    out_[6] += limit;
  }
}
