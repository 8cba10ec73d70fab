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

bool is_ordered(Pair pair) {
  return pair.low < pair.high;
}

void main() {
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  for (Pair range = Pair(inp[2], inp[5]); range.low < range.high && laps_left != 0u; range.low++) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    out_[0] += range.low;
  }
  uint trips_left_1 = 4294967295u;
  uint laps_left_1 = 4294967295u;
  for (uint i = 0u; is_ordered(Pair(i, inp[4])) && laps_left_1 != 0u; i++) {
    laps_left_1 -= uint(trips_left_1 == 0u);
    trips_left_1--;
    out_[1]++;
  }
  uint trips_left_2 = 4294967295u;
  uint laps_left_2 = 4294967295u;
  for (Pair fib = Pair(0u, 1u); fib.high < inp[15] && laps_left_2 != 0u; fib = Pair(fib.high, fib.low + fib.high)) {
    laps_left_2 -= uint(trips_left_2 == 0u);
    trips_left_2--;
    out_[2] = fib.high;
  }
}
