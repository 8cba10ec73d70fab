#version 310 es

struct Pair {
  uint low;
  uint high;
};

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
  uvec2 trips = uvec2(0u);
  for (Pair range = Pair(inp[2], inp[5]); range.low < range.high; range.low++) {
    if (tint_give_up(trips)) {
      break;
    }
    out_[0] += range.low;
  }
  for (uint i = 0u; i < Pair(i, inp[4]).high; i++) {
    out_[1]++;
  }
  uvec2 trips_1 = uvec2(0u);
  for (Pair fib = Pair(0u, 1u); fib.high < inp[15]; fib = Pair(fib.high, fib.low + fib.high)) {
    if (tint_give_up(trips_1)) {
      break;
    }
    out_[2] = fib.high;
  }
}
