struct Grid {
  uint count;
  uint cells[3][100];
};

ByteAddressBuffer index : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);
static uint history[200];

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

[numthreads(1, 1, 1)] void main() {
  for (uint i = 0u; i < 200u; i++) {
    history[i] = 0u;
  }
  history[min(index.Load(28u), 199u)] = 5u;
  out_.Store(0u, history[199]);
  out_.Store(4u, history[7]);
  Grid grid;
  tint_fill(grid);
  grid.cells[2][min(index.Load(12u), 99u)] = 9u;
  out_.Store(8u, grid.cells[1][3] + grid.count);
  out_.Store(12u, grid.cells[2][3]);
  tint_fill(grid);
  uint _1 = grid.cells[2][3];
  uint _2[200];
  for (uint i_1 = 0u; i_1 < 200u; i_1++) {
    _2[i_1] = 0u;
  }
  out_.Store(16u, _1 + at(_2, index.Load(16u)));
}
