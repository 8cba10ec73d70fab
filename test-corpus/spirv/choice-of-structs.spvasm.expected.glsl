#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer result_block {
  uint m0;
  uint m1;
} result;

void main() {
  result.m0 = 4u;
  result.m1 = 6u;
}
