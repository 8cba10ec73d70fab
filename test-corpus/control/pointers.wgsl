// A pointer keeps the indices that it was made with, and reaches the variable itself.
// expect: 0 9 2 1 15 6
@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

struct Grid {
  cells: array<vec2u, 2>,
}

var<private> total: u32;

fn swap(a: ptr<function, u32>, b: ptr<function, u32>) {
  let old = *a;
  *a = *b;
  *b = old;
}

fn add(sum: ptr<private, u32>, amount: u32) {
  *sum += amount;
}

fn double(word: ptr<storage, u32, read_write>) {
  *word *= 2;
}

@compute @workgroup_size(1)
fn main() {
  var grid: Grid;
  var row = inp[1];
  let cell = &grid.cells[row];
  row = 0;
  cell.y = 9;
  out[0] = grid.cells[0].y;
  out[1] = grid.cells[1].y;

  var a = inp[1];
  var b = inp[2];
  swap(&a, &b);
  out[2] = a;
  out[3] = b;

  add(&total, inp[7]);
  add(&total, inp[8]);
  out[4] = total;
  out[5] = 3;
  double(&out[inp[5]]);
}
