struct Matrix {
  rows: u32,
  columns: u32,
  cells: array<f32>,
}

@group(0) @binding(0) var<storage, read_write> product: Matrix;
@group(0) @binding(1) var<storage> left: Matrix;
@group(0) @binding(2) var<storage> right: Matrix;
var<workgroup> left_tile: array<array<f32, 2>, 2>;
var<workgroup> right_tile: array<array<f32, 2>, 2>;

fn cell(matrix: ptr<storage, Matrix>, row: u32, column: u32) -> f32 {
  if row >= (*matrix).rows || column >= (*matrix).columns {
    return 0.0;
  }
  return (*matrix).cells[row * (*matrix).columns + column];
}

@compute @workgroup_size(2, 2)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_id) lane: vec3u) {
  var sum = 0.0;
  for (var start = 0u; start < left.columns; start += 2u) {
    left_tile[lane.y][lane.x] = cell(&left, id.y, start + lane.x);
    right_tile[lane.y][lane.x] = cell(&right, start + lane.y, id.x);
    workgroupBarrier();
    for (var k = 0u; k < 2u; k++) {
      sum += left_tile[lane.y][k] * right_tile[k][lane.x];
    }
    workgroupBarrier();
  }
  if all(id == vec3u()) {
    product.rows = left.rows;
    product.columns = right.columns;
  }
  if id.y < left.rows && id.x < right.columns {
    product.cells[id.y * right.columns + id.x] = sum;
  }
}
