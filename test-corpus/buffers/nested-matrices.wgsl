// DXC's SPIR-V gives no layout to a matrix in an array of arrays.
// input 1: 1.0 2.0 3.0 0.0 4.0 5.0 6.0 0.0
// expect: 4.0 5.0 6.0
@group(0) @binding(0) var<storage, read_write> column: vec3f;
@group(0) @binding(1) var<uniform> grid: array<array<mat2x3f, 1>, 1>;

@compute @workgroup_size(1) fn main() {
  column = grid[0][0][1];
}
