#version 310 es

struct Grid {
  uint count;
  uint cells[3][100];
};

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[5];
};
layout(std430, binding = 1) buffer index_block {
  uint index[8];
};
uint history[200];

uint at(uint values[200], uint i) {
  return values[min(i, 199u)];
}

void tint_fill(inout Grid whole) {
  whole.count = 0u;
  for (uint i = 0u; i < 3u; i++) {
    for (uint i_1 = 0u; i_1 < 100u; i_1++) {
      whole.cells[i][i_1] = 0u;
    }
  }
}

void main() {
  for (uint i = 0u; i < 200u; i++) {
    history[i] = 0u;
  }
  history[min(index[7], 199u)] = 5u;
  out_[0] = history[199];
  out_[1] = history[7];
  Grid grid;
  tint_fill(grid);
  grid.cells[2][min(index[3], 99u)] = 9u;
  out_[2] = grid.cells[1][3] + grid.count;
  out_[3] = grid.cells[2][3];
  tint_fill(grid);
  uint _1 = grid.cells[2][3];
  uint _2[200];
  for (uint i = 0u; i < 200u; i++) {
    _2[i] = 0u;
  }
  out_[4] = _1 + at(_2, index[4]);
}
