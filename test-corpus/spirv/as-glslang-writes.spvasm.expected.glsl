#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer result_block {
  uvec4 words;
} result;
layout(std430, binding = 1) buffer given_block {
  uint m0;
} given;

void main() {
  uint last = 0u;
  uint _1 = given.m0;
  uvec2 sum = uvec2(0u, 4u);
  for (uint i = 0u; i < _1; i++) {
    last = i + 1u;
    sum += uvec2(i);
  }
  result.words = uvec4(sum, last, _1 == 0u || _1 > 1u ? 1u : 0u);
}
