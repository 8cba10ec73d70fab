struct Bone {
  offset: vec4f,
  pose: mat2x4f,
}

struct Pose {
  @size(80) matrix: mat4x4f,
}

struct Rig {
  ids: array<i32, 2>,
  pose: Pose,
}

const TABLE_1 = Pose(mat4x4f(vec4f(1.0), vec4f(2.0), vec4f(3.0), vec4f(4.0)));

const TABLE = Rig(array<i32, 2>(1, 2), TABLE_1);

@group(0) @binding(0) var<storage, read_write> results: array<f32, 4>;
var<private> bones: array<Bone, 1>;
var<private> rig: Rig = TABLE;

fn bend(all_: ptr<function, array<Bone, 1>>, at: u32) {
  (*all_)[at] = Bone(vec4f(2.0), mat2x4f(vec4f(1.0), vec4f(f32(at + 7u))));
  bones = *all_;
}

@compute @workgroup_size(1)
fn main(@builtin(local_invocation_index) zero: u32) {
  let bone = array<Bone, 1>(Bone(vec4f(f32(zero)), mat2x4f(vec4f(1.0), vec4f(f32(zero)))))[0];
  results[0] = bone.pose[0].y;
  var local = array<Bone, 1>();
  bend(&local, zero);
  let first = bones[0];
  results[1] = first.pose[1].y;
  rig.pose.matrix[0].x += f32(zero);
  results[2] = rig.pose.matrix[2].x;
  results[3] = rig.pose.matrix[3u - zero].w;
}
