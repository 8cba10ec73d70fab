#version 310 es

layout(local_size_x = 1) in;
layout(std140, binding = 0) uniform transform_block {
  layout(row_major) mat2x3 m;
} transform;
layout(std430, binding = 0) buffer result_block {
  uint words[];
} result;

void main() {
  uvec3 _1 = uvec3(transform.m * vec2(1.0, 10.0));
  result.words[0] = _1.x;
  result.words[min(1u, uint(result.words.length()) - 1u)] = _1.y;
  result.words[min(2u, uint(result.words.length()) - 1u)] = _1.z;
  result.words[min(3u, uint(result.words.length()) - 1u)] = uint(transform.m[1].z);
}
