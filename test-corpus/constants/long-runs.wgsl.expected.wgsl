struct Grid {
  count: u32,
  cells: array<array<u32, 100>, 3>,
}

@group(0) @binding(0) var<storage, read_write> out: array<u32, 5>;
@group(0) @binding(1) var<storage> index: array<u32, 8>;
var<private> history: array<u32, 200>;

fn at(values: array<u32, 200>, i: u32) -> u32 {
  return values[i];
}

@compute @workgroup_size(1)
fn main() {
  history[index[7]] = 5u;
  out[0] = history[199];
  out[1] = history[7];
  var grid = Grid();
  grid.cells[2][index[3]] = 9u;
  out[2] = grid.cells[1][3] + grid.count;
  out[3] = grid.cells[2][3];
  grid = Grid();
  out[4] = grid.cells[2][3] + at(array<u32, 200>(), index[4]);
}
