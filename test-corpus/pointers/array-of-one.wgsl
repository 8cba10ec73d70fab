// DXC crashes on copies between a struct with a matrix and an array of one, and loses the values of
// named constants within another.
// expect: 1.0 7.0 3.0 4.0
struct Bone { offset: vec4f, pose: mat2x4f }
struct Pose { @size(80) matrix: mat4x4f }
struct Rig { ids: array<i32, 2>, pose: Pose }

@group(0) @binding(0) var<storage, read_write> results: array<f32, 4>;
var<private> bones: array<Bone, 1>;
var<private> rig = Rig(array(1, 2), Pose(mat4x4f(vec4(1), vec4(2), vec4(3), vec4(4))));

fn bend(all: ptr<function, array<Bone, 1>>, at: u32) {
  all[at] = Bone(vec4(2), mat2x4(vec4(1), vec4(f32(at + 7))));
  bones = *all;
}

@compute @workgroup_size(1) fn main(@builtin(local_invocation_index) zero: u32) {
  let bone = array(Bone(vec4(f32(zero)), mat2x4(vec4(1), vec4(f32(zero)))))[0];
  results[0] = bone.pose[0].y;
  var local: array<Bone, 1>;
  bend(&local, zero);
  let first = bones[0];
  results[1] = first.pose[1].y;
  rig.pose.matrix[0].x += f32(zero);
  results[2] = rig.pose.matrix[2].x;
  results[3] = rig.pose.matrix[3 - zero].w;
}
