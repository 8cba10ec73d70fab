#version 310 es

layout(local_size_x = 1) in;
layout(std140, binding = 0) uniform bones_block {
  mat2x4 bones[1];
};
layout(std430, binding = 0) buffer out_block {
  vec4 out_[2];
};

void main() {
  mat2x4 copy[1] = bones;
  out_[0] = copy[0][1];
  out_[1] = copy[0][0];
}
