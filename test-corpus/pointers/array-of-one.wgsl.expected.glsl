#version 310 es

struct Bone {
  vec4 offset;
  mat2x4 pose;
};

struct Pose {
  mat4 matrix;
};

struct Rig {
  int ids[2];
  Pose pose;
};

const Pose TABLE_1 = Pose(mat4(vec4(1.0), vec4(2.0), vec4(3.0), vec4(4.0)));

const Rig TABLE = Rig(int[2](1, 2), TABLE_1);

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer results_block {
  float results[4];
};
Bone bones[1] = Bone[1](Bone(vec4(0.0), mat2x4(0.0)));
Rig rig = TABLE;

void bend(inout Bone all_[1], uint at) {
  all_[0] = Bone(vec4(2.0), mat2x4(vec4(1.0), vec4(float(at + 7u))));
  bones = all_;
}

void main() {
  Bone bone = Bone[1](Bone(vec4(float(gl_LocalInvocationIndex)), mat2x4(vec4(1.0), vec4(float(gl_LocalInvocationIndex)))))[0];
  results[0] = bone.pose[0].y;
  Bone local[1] = Bone[1](Bone(vec4(0.0), mat2x4(0.0)));
  bend(local, gl_LocalInvocationIndex);
  Bone first = bones[0];
  results[1] = first.pose[1].y;
  rig.pose.matrix[0].x += float(gl_LocalInvocationIndex);
  results[2] = rig.pose.matrix[2].x;
  results[3] = rig.pose.matrix[3u - gl_LocalInvocationIndex].w;
}
