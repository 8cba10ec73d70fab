#version 310 es

struct Pair {
  uint halves[2];
};

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[3];
};
layout(std430, binding = 1) buffer one_block {
  uint one;
};
shared uvec2 zeroed;
shared Pair pair;

void main() {
  zeroed = uvec2(0u);
  for (uint i = 0u; i < 2u; i++) {
    pair.halves[i] = 0u;
  }
  pair.halves = uint[2](5u, 6u);
  out_ = uint[3](zeroed[min(one, 1u)], pair.halves[min(one, 1u)], zeroed.x);
}
