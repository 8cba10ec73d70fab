#version 310 es

struct Pair {
  uint first;
  uint second;
};

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer result_block {
  uint result[4];
};
Pair passed = Pair(1u, 2u);
Pair kept = Pair(4u, 5u);
shared Pair common_pair;

void raise(inout Pair pair) {
  pair.second++;
}

void main() {
  common_pair = Pair(0u, 0u);
  raise(passed);
  kept = kept;
  common_pair = common_pair;
  result[0] = passed.first;
  result[1] = passed.second;
  result[2] = kept.second;
  result[3] = common_pair.first;
}
