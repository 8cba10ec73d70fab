#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[2];
};
uint a = 1u;
uint b = 2u;
uint c = 3u;
uint d = 4u;
uint e = 5u;
uint f = 6u;
uint g = 7u;
uint h = 8u;
uint i = 9u;
uint j = 10u;
uint k = 11u;
uint l = 12u;
uint m = 13u;
uint n = 14u;
uint o = 15u;
uint p = 16u;
uint list[2] = uint[2](0u, 0u);

uint sum() {
  return a + b + c + d + e + f + g + h + i + j + k + l + m + n + o + p + list[1];
}

void main() {
  list[1] = p + a;
  out_ = uint[2](sum(), list[1]);
}
