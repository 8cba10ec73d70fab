#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Results_block {
  uint results[];
} Results;
layout(std430, binding = 1) buffer Counting_block {
  uint n[];
} Counting;
uint shadowed = 5u;

void swap(inout uint a, inout uint b) {
  uint kept = a;
  a = b;
  b = kept;
}

uint later(uint x) {
  uint x_1 = x;
  x_1 += 10u;
  return x_1;
}

void step_up(inout uint x) {
  shadowed = 50u;
  x++;
}

void two(inout int x) {
  x = 2;
}

void pair(inout uvec2 both) {
  both = uvec2(7u, 8u);
}

uint kind(int x) {
  return 1u;
}

uint kind_1(vec2 x) {
  return 2u;
}

uint max_(uint a, uint b, uint c) {
  return max(a, max(b, c));
}

uint pick(uint all_[3], uint i) {
  return all_[min(i, 2u)];
}

void main() {
  uvec2 v = uvec2(Counting.n[min(1u, uint(Counting.n.length()) - 1u)], Counting.n[min(2u, uint(Counting.n.length()) - 1u)]);
  uint _1 = v.x;
  uint _2 = v.y;
  swap(_1, _2);
  v.x = _1;
  v.y = _2;
  Results.results[0] = v.x;
  Results.results[min(1u, uint(Results.results.length()) - 1u)] = v.y;
  uint three = Counting.n[min(3u, uint(Counting.n.length()) - 1u)];
  uint thirteen = later(three);
  Results.results[min(2u, uint(Results.results.length()) - 1u)] = three;
  Results.results[min(3u, uint(Results.results.length()) - 1u)] = thirteen;
  uint _3 = shadowed;
  step_up(_3);
  shadowed = _3;
  Results.results[min(4u, uint(Results.results.length()) - 1u)] = shadowed;
  float converted = 0.0;
  int _4 = 0;
  two(_4);
  converted = float(_4);
  Results.results[min(5u, uint(Results.results.length()) - 1u)] = floatBitsToUint(converted);
  uvec2 _5 = uvec2(0u);
  pair(_5);
  uvec2 _6 = _5;
  v.y = _6.x;
  v.x = _6.y;
  Results.results[min(6u, uint(Results.results.length()) - 1u)] = v.x;
  Results.results[min(7u, uint(Results.results.length()) - 1u)] = v.y;
  Results.results[min(8u, uint(Results.results.length()) - 1u)] = kind(1);
  Results.results[min(9u, uint(Results.results.length()) - 1u)] = kind_1(vec2(1.0));
  Results.results[min(10u, uint(Results.results.length()) - 1u)] = max_(Counting.n[min(1u, uint(Counting.n.length()) - 1u)], Counting.n[min(3u, uint(Counting.n.length()) - 1u)], Counting.n[min(2u, uint(Counting.n.length()) - 1u)]);
  Results.results[min(11u, uint(Results.results.length()) - 1u)] = pick(uint[3](10u, 20u, 30u), Counting.n[min(2u, uint(Counting.n.length()) - 1u)]);
}
