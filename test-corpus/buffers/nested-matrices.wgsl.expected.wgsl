@group(0) @binding(0) var<storage, read_write> column: vec3f;
@group(0) @binding(1) var<uniform> grid: array<array<mat2x3f, 1>, 1>;

@compute @workgroup_size(1)
fn main() {
  column = grid[0][0][1];
}
