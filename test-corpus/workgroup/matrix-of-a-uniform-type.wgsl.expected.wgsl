struct Pose {
  bones: mat2x4f,
}

@group(0) @binding(0) var<storage, read_write> out: array<f32, 2>;
@group(0) @binding(1) var<uniform> given: Pose;
var<workgroup> kept: Pose;

@compute @workgroup_size(2)
fn main(@builtin(local_invocation_index) i: u32) {
  if i == 0u {
    kept.bones = given.bones;
  }
  workgroupBarrier();
  out[i] = kept.bones[i][i + 1u];
}
