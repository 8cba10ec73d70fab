#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Grid {
  uint count;
  tint_array<tint_array<uint, 100>, 3> cells;
};

uint at(tint_array<uint, 200> values, uint i) {
  return values.elements[metal::min(i, 199u)];
}

void tint_fill(thread Grid& whole) {
  whole.count = 0u;
  for (uint i = 0u; i < 3u; i++) {
    for (uint i_1 = 0u; i_1 < 100u; i_1++) {
      whole.cells.elements[i].elements[i_1] = 0u;
    }
  }
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 5>& out [[buffer(0)]],
    const device tint_array<uint, 8>& index [[buffer(1)]]) {
  tint_array<uint, 200> history;
  for (uint i = 0u; i < 200u; i++) {
    history.elements[i] = 0u;
  }
  history.elements[metal::min(index.elements[7], 199u)] = 5u;
  out.elements[0] = history.elements[199];
  out.elements[1] = history.elements[7];
  Grid grid;
  tint_fill(grid);
  grid.cells.elements[2].elements[metal::min(index.elements[3], 99u)] = 9u;
  out.elements[2] = grid.cells.elements[1].elements[3] + grid.count;
  out.elements[3] = grid.cells.elements[2].elements[3];
  tint_fill(grid);
  uint _1 = grid.cells.elements[2].elements[3];
  tint_array<uint, 200> _2;
  for (uint i = 0u; i < 200u; i++) {
    _2.elements[i] = 0u;
  }
  out.elements[4] = _1 + at(_2, index.elements[4]);
}
