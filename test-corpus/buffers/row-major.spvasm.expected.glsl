#version 310 es

struct Pose {
  mat2x3 m;
};

struct Pose_1 {
  mat2x3 m;
};

layout(local_size_x = 1) in;
layout(std140, binding = 0) uniform natural_block {
  layout(row_major) mat2x3 m;
  layout(row_major) Pose pose;
  float weights[2];
} natural;
layout(std430, binding = 0) buffer result_block {
  float values[];
} result;

void main() {
  Pose_1 pose = Pose_1(mat2x3(0.0));
  result.values[0] = natural.m[1].z;
  pose.m = natural.pose.m;
  result.values[min(1u, uint(result.values.length()) - 1u)] = pose.m[1].x;
  result.values[min(2u, uint(result.values.length()) - 1u)] = natural.weights[1];
}
