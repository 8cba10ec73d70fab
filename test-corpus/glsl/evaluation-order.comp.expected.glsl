#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Results_block {
  uint results[];
} Results;
layout(std430, binding = 1) buffer Counting_block {
  uint n[];
} Counting;
uint calls = 0u;
uint total = 5u;

bool note(bool answer) {
  calls++;
  return answer;
}

uint raise() {
  total = 100u;
  return 30u;
}

uint digits(uint a, uint b, uint c) {
  return a * 100u + b * 10u + c;
}

void main() {
  bool no = Counting.n[0] == 1u;
  bool yes = !no;
  bool unused = no && note(true) || yes || note(true);
  Results.results[0] = calls;
  unused = yes && note(false);
  Results.results[min(1u, uint(Results.results.length()) - 1u)] = calls;
  unused = no || note(false);
  Results.results[min(2u, uint(Results.results.length()) - 1u)] = calls;
  uint sums[2] = uint[2](10u, 20u);
  uint k = Counting.n[0];
  uint _1 = k;
  k = _1 + 1u;
  sums[min(_1, 1u)] = sums[min(_1, 1u)] + 2u;
  Results.results[min(3u, uint(Results.results.length()) - 1u)] = k;
  Results.results[min(4u, uint(Results.results.length()) - 1u)] = sums[0];
  uint _2 = total;
  Results.results[min(5u, uint(Results.results.length()) - 1u)] = _2 + raise();
  uint _3 = k;
  k = _3 + 1u;
  uint _4 = k;
  k = _4 + 1u;
  Results.results[min(6u, uint(Results.results.length()) - 1u)] = digits(_3, _4, k);
  calls = 0u;
  Results.results[min(7u, uint(Results.results.length()) - 1u)] = no ? uint(note(true)) : 6u + uint(note(true));
  Results.results[min(8u, uint(Results.results.length()) - 1u)] = calls;
  uint x = Counting.n[min(5u, uint(Counting.n.length()) - 1u)];
  uint _5 = x;
  x = _5 + 1u;
  Results.results[min(9u, uint(Results.results.length()) - 1u)] = _5;
  uint _6 = x + 1u;
  x = _6;
  Results.results[min(10u, uint(Results.results.length()) - 1u)] = _6;
  x--;
  Results.results[min(11u, uint(Results.results.length()) - 1u)] = x;
}
