@group(0) @binding(0) var<storage, read_write> results: array<f32, 4>;
var<workgroup> points: mat4x2f;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) i: u32) {
  if i == 0u {
    points = mat4x2f(vec2f(1.0, 2.0), vec2f(3.0, 4.0), vec2f(5.0, 6.0), vec2f(7.0, 0.0));
  }
  workgroupBarrier();
  results[i] = points[i][i % 2u];
}
