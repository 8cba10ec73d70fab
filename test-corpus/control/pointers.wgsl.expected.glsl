#version 310 es

struct Grid {
  uvec2 cells[2];
};

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[16];
};
uint total = 0u;

void swap(inout uint a, inout uint b) {
  uint old = a;
  a = b;
  b = old;
}

void add(inout uint sum, uint amount) {
  sum += amount;
}

void double_(uint index) {
  uint _1 = min(index, 7u);
  out_[_1] *= 2u;
}

void main() {
  Grid grid = Grid(uvec2[2](uvec2(0u), uvec2(0u)));
  uint row = inp[1];
  uint _1 = row;
  row = 0u;
  grid.cells[min(_1, 1u)].y = 9u;
  out_[0] = grid.cells[0].y;
  out_[1] = grid.cells[1].y;
  uint a = inp[1];
  uint b = inp[2];
  swap(a, b);
  out_[2] = a;
  out_[3] = b;
  add(total, inp[7]);
  add(total, inp[8]);
  out_[4] = total;
  out_[5] = 3u;
  double_(inp[5]);
}
