#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[5];
};
layout(std430, binding = 1) buffer input_block {
  uvec4 numbers;
  uint index;
} input_;

uint tint_at_vec2u32(uvec2 v, uint i) {
  return i == 0u ? v.x : v.y;
}

uint tint_at_vec3u32(uvec3 v, uint i) {
  return i == 0u ? v.x : i == 1u ? v.y : v.z;
}

void main() {
  uint i = input_.index;
  uvec4 copy = input_.numbers;
  out_[0] = tint_at_vec2u32(copy.zw, min(i, 1u));
  out_[1] = input_.numbers[min(tint_at_vec3u32(uvec3(3u, 2u, 1u), min(i, 2u)), 3u)];
  out_[2] = tint_at_vec2u32(copy.zw, min(i, 1u));
  out_[3] = tint_at_vec2u32(uvec4(ivec4(copy)).wzyx.xy, min(i, 1u));
  out_[4] = tint_at_vec2u32(copy.zy + 1u, min(i, 1u));
}
