#version 310 es

layout(local_size_x = 1) in;
layout(std140, binding = 0) uniform given_block {
  uvec4 unused;
  uint mode;
  uint first;
  uint second;
} given;
layout(std430, binding = 0) buffer out_block {
  uvec4 unused;
  uint mode;
  uint first;
  uint second;
} out_;
layout(std430, binding = 1) buffer stored_block {
  uvec4 unused;
  uint mode;
  uint first;
  uint second;
} stored;

void main() {
  out_.unused.x = stored.first;
  out_.unused.x = stored.second;
  out_.unused.x = stored.first;
  out_.unused.y = given.second;
  out_.unused.y = given.first;
  out_.unused.y = given.second;
}
