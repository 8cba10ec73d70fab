#version 310 es

struct Pose {
  mat2x4 bones;
};

layout(local_size_x = 2) in;
layout(std140, binding = 0) uniform given_block {
  mat2x4 bones;
} given;
layout(std430, binding = 0) buffer out_block {
  float out_[2];
};
shared Pose kept;

void main() {
  if (gl_LocalInvocationIndex < 1u) {
    kept = Pose(mat2x4(0.0));
  }
  memoryBarrierShared();
  barrier();
  if (gl_LocalInvocationIndex == 0u) {
    kept.bones = given.bones;
  }
  memoryBarrierShared();
  barrier();
  out_[gl_LocalInvocationIndex] = kept.bones[gl_LocalInvocationIndex][gl_LocalInvocationIndex + 1u];
}
