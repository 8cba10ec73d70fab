// FXC fails to read a shared matrix of two rows that it has laid out by its columns.
// expect: 1.0 4.0 5.0 0.0
@group(0) @binding(0) var<storage, read_write> results: array<f32, 4>;
var<workgroup> points: mat4x2f;

@compute @workgroup_size(4) fn main(@builtin(local_invocation_index) i: u32) {
  if i == 0 {
    points = mat4x2(1, 2, 3, 4, 5, 6, 7, 0);
  }
  workgroupBarrier();
  results[i] = points[i][i % 2];
}
