#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[5];
};
layout(std430, binding = 1) buffer input_block {
  uvec4 numbers;
  uint index;
} input_;

void main() {
  uint i = input_.index;
  uvec4 copy = input_.numbers;
  uvec2 _1 = copy.zw;
  out_[0] = _1[min(i, 1u)];
  out_[1] = input_.numbers[min(uvec3(3u, 2u, 1u)[min(i, 2u)], 3u)];
  uvec2 _2 = copy.zw;
  out_[2] = _2[min(i, 1u)];
  uvec2 _3 = uvec4(ivec4(copy)).wzyx.xy;
  out_[3] = _3[min(i, 1u)];
  uvec2 _4 = copy.zy + 1u;
  out_[4] = _4[min(i, 1u)];
}
