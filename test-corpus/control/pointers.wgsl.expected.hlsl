struct Grid {
  uint2 cells[2];
};

static const Grid ZERO = (Grid)0;

ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);
static uint total = 0u;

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
  out_.Store(_1 * 4u, out_.Load(_1 * 4u) * 2u);
}

[numthreads(1, 1, 1)] void main() {
  Grid grid = ZERO;
  uint row = inp.Load(4u);
  uint _1 = row;
  row = 0u;
  grid.cells[min(_1, 1u)].y = 9u;
  out_.Store(0u, grid.cells[0].y);
  out_.Store(4u, grid.cells[1].y);
  uint a = inp.Load(4u);
  uint b = inp.Load(8u);
  swap(a, b);
  out_.Store(8u, a);
  out_.Store(12u, b);
  add(total, inp.Load(28u));
  add(total, inp.Load(32u));
  out_.Store(16u, total);
  out_.Store(20u, 3u);
  double_(inp.Load(20u));
}
