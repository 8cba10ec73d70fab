#version 310 es

struct Tile {
  uint m0;
  uint m1[100];
};

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result_block {
  uint m0;
} Result;
shared Tile tile;

void main() {
  uint _1 = Result.m0;
  uint _2 = min(_1, 99u);
  tile.m1[_2] = _1;
  tile.m0 = 0u;
  for (uint i = 0u; i < 100u; i++) {
    tile.m1[i] = 0u;
  }
  Result.m0 = tile.m1[_2];
}
