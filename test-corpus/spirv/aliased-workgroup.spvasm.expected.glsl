#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer result_block {
  uvec2 m0;
} result;
shared uint words[4];

void main() {
  words[2] = 9u;
  words[3] = 9u;
  words[2] = 1075838976u;
  result.m0 = uvec2(words[2], words[3]);
}
