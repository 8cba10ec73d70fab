#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer results_block {
  uvec4 later;
  uvec4 earlier;
} results;

void main() {
  uvec4 _1 = results.later;
  _1.x = 1u;
  _1.y = 2u;
  _1.z = 4u;
  _1.w = 1u;
  uvec4 _2 = _1;
  _2.z = 3u;
  _2.w = 4u;
  results.later = _2;
  results.earlier = _1;
}
