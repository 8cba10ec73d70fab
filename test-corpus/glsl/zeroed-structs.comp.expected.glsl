#version 310 es

struct Row {
  uint first;
  uint rest[70];
};

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Results_block {
  uint results[];
} Results;
layout(std430, binding = 1) buffer Counting_block {
  uint n[];
} Counting;

void tint_fill(inout Row whole) {
  whole.first = 0u;
  for (uint i = 0u; i < 70u; i++) {
    whole.rest[i] = 0u;
  }
}

void main() {
  Row rows[3];
  for (uint i = 0u; i < 3u; i++) {
    Row _1;
    tint_fill(_1);
    rows[i] = _1;
  }
  rows[min(Counting.n[min(1u, uint(Counting.n.length()) - 1u)], 2u)].rest[min(Counting.n[min(69u, uint(Counting.n.length()) - 1u)], 69u)] = 7u;
  Results.results[0] = rows[min(Counting.n[min(2u, uint(Counting.n.length()) - 1u)], 2u)].rest[min(Counting.n[min(69u, uint(Counting.n.length()) - 1u)], 69u)];
  Results.results[min(1u, uint(Results.results.length()) - 1u)] = rows[1].rest[69];
}
