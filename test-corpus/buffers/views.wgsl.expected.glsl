#version 310 es

layout(local_size_x = 1) in;
layout(std140, binding = 0) uniform settings_block {
  uvec4 settings[4];
};
layout(std430, binding = 0) buffer out_block {
  uint out_[];
};
layout(std430, binding = 1) buffer input_block {
  uint input_[];
};

uint[3] tint_load_input_array(uint at) {
  uint value[3];
  for (uint i = 0u; i < 3u; i++) {
    value[i] = input_[at + i];
  }
  return value;
}

void tint_store_out_array(uint at, uint value[3]) {
  for (uint i = 0u; i < 3u; i++) {
    out_[at + i] = value[i];
  }
}

uint tint_at_vec4u32(uvec4 v, uint i) {
  return i == 0u ? v.x : i == 1u ? v.y : i == 2u ? v.z : v.w;
}

void main() {
  uint three = settings[0].w;
  uint _1 = min(16u + three, max(uint(input_.length()) * 4u, 16u) - 16u) / 16u * 4u;
  uvec4 row = uvec4(input_[_1], input_[_1 + 1u], input_[_1 + 2u], input_[_1 + 3u]);
  out_[0] = row.x;
  out_[min(1u, uint(out_.length()) * 4u / 4u - 1u)] = row.w;
  out_[min(2u, uint(out_.length()) * 4u / 4u - 1u)] = uint(input_.length()) * 4u;
  out_[min(3u, uint(out_.length()) * 4u / 4u - 1u)] = (uint(input_.length()) * 4u - min(three * 4u, max(uint(input_.length()) * 4u, 4u) - 4u) / 4u * 4u) / 4u;
  uint _2 = uint(input_.length()) * 4u;
  uint _3 = min(32u, max(_2, 16u) - 16u) / 8u;
  uint _4 = _3 * 8u;
  uint _5 = _4 + max(min(three * 12u, _2 - _4), 16u);
  out_[min(4u, uint(out_.length()) * 4u / 4u - 1u)] = (_5 - (_3 * 8u + 8u)) / 8u;
  out_[min(5u, uint(out_.length()) * 4u / 4u - 1u)] = input_[_3 * 2u + min(1u, (_5 - (_3 * 8u + 8u)) / 8u - 1u) * 2u + 2u];
  out_[min(three * 8u, max(uint(out_.length()) * 4u, 4u) - 4u) / 4u] = 1069547520u;
  uint _6 = min(three, 3u) * 2u + 3u;
  out_[min(7u, uint(out_.length()) * 4u / 4u - 1u)] = tint_at_vec4u32(settings[_6 >> 2u], _6 & 3u);
  tint_store_out_array(min(36u, max(uint(out_.length()) * 4u, 12u) - 12u) / 4u, tint_load_input_array(min(12u, max(uint(input_.length()) * 4u, 12u) - 12u) / 4u));
}
