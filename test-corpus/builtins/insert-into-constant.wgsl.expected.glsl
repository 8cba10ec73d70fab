#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[4];
};
layout(std430, binding = 1) buffer field_block {
  uint field[3];
};

uint tint_insertBits_u32(uint x, uint bits, uint offset, uint count) {
  uint _1 = min(offset, 32u);
  uint _2 = min(count, 32u - _1);
  uint mask = (_2 == 0u ? 0u : 4294967295u >> (32u - _2 & 31u)) << (_1 & 31u);
  return x & ~mask | bits << (_1 & 31u) & mask;
}

ivec2 tint_insertBits_vec2i32(ivec2 x, ivec2 bits, uint offset, uint count) {
  uint _1 = min(offset, 32u);
  uint _2 = min(count, 32u - _1);
  ivec2 mask = ivec2(int((_2 == 0u ? 0u : 4294967295u >> (32u - _2 & 31u)) << (_1 & 31u)));
  return x & ~mask | bits << uvec2(_1 & 31u) & mask;
}

void main() {
  out_[0] = tint_insertBits_u32(305419896u, 0u, 0u, field[0]);
  out_[1] = tint_insertBits_u32(305419896u, 15u, field[1], 4u);
  out_[2] = tint_insertBits_u32(8u, 16702650u, 8u, field[2]);
  out_[3] = uint(tint_insertBits_vec2i32(ivec2(1), ivec2(-1), 8u, field[2]).y);
}
