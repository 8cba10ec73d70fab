#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer result_block {
  ivec3 result;
};

void main() {
  ivec3 vectors[1] = ivec3[1](ivec3(0));
  vectors[0].z = 1;
  vectors[0].y = 2;
  result = vectors[0];
}
