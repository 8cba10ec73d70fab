// In workgroup memory, DXC stores a `row_major` matrix by rows and indexes it by columns.
// input 1: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 8.0
// expect: 2.0 7.0

struct Pose { bones: mat2x4f }

@group(0) @binding(0) var<storage, read_write> out: array<f32, 2>;
@group(0) @binding(1) var<uniform> given: Pose;
var<workgroup> kept: Pose;

@compute @workgroup_size(2)
fn main(@builtin(local_invocation_index) i: u32) {
  if i == 0 {
    kept.bones = given.bones;
  }
  workgroupBarrier();
  out[i] = kept.bones[i][i + 1];
}
