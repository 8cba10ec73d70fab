#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Grid {
  tint_array<uint2, 2> cells;
};

void swap(thread uint& a, thread uint& b) {
  uint old = a;
  a = b;
  b = old;
}

void add(thread uint& sum, uint amount) {
  sum += amount;
}

void double_(uint index, device tint_array<uint, 8>& out) {
  uint _1 = metal::min(index, 7u);
  out.elements[_1] *= 2u;
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 16>& inp [[buffer(1)]]) {
  uint total = 0u;
  Grid grid = Grid{};
  uint row = inp.elements[1];
  uint _1 = row;
  row = 0u;
  grid.cells.elements[metal::min(_1, 1u)].y = 9u;
  out.elements[0] = grid.cells.elements[0].y;
  out.elements[1] = grid.cells.elements[1].y;
  uint a = inp.elements[1];
  uint b = inp.elements[2];
  swap(a, b);
  out.elements[2] = a;
  out.elements[3] = b;
  add(total, inp.elements[7]);
  add(total, inp.elements[8]);
  out.elements[4] = total;
  out.elements[5] = 3u;
  double_(inp.elements[5], out);
}
