#version 310 es

layout(local_size_x = 1) in;
layout(std140, binding = 0) uniform fixed_block {
  uvec4 fixed_;
};
layout(std430, binding = 0) buffer out_block {
  uint out_[5];
};
layout(std430, binding = 1) buffer stored_block {
  uvec4 stored;
};

uint tint_at_vec2u32(uvec2 v, uint i) {
  return i == 0u ? v.x : v.y;
}

uint pick(uvec2 pair, uint i) {
  return tint_at_vec2u32(pair, min(i, 1u));
}

void main() {
  uint i = out_[0] + 1u;
  out_[0] = i;
  uvec2 named = fixed_.zw;
  out_[1] = tint_at_vec2u32(named, min(i, 1u));
  uvec2 variable = fixed_.xy;
  out_[2] = tint_at_vec2u32(variable, min(i, 1u));
  out_[3] = pick(fixed_.xz, i);
  uvec4 copy = stored;
  out_[4] = tint_at_vec2u32(copy.zw, min(i, 1u));
}
