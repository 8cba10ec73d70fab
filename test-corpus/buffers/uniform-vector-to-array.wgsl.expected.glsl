#version 310 es

layout(local_size_x = 1) in;
layout(std140, binding = 0) uniform inputs_block {
  uvec4 inputs[2];
};
layout(std140, binding = 1) uniform vector_block {
  uvec4 vector;
};
layout(std430, binding = 0) buffer out_block {
  uint out_[5];
};

uint tint_at_vec4u32(uvec4 v, uint i) {
  return i == 0u ? v.x : i == 1u ? v.y : i == 2u ? v.z : v.w;
}

uint[4] tint_load_inputs_array(uint at) {
  uint value[4];
  for (uint i = 0u; i < 4u; i++) {
    uint _1 = at * 4u + i;
    value[i] = tint_at_vec4u32(inputs[_1 >> 2u], _1 & 3u);
  }
  return value;
}

uint tint_at_vec4u32_1(uvec4 v, int i) {
  return i == 0 ? v.x : i == 1 ? v.y : i == 2 ? v.z : v.w;
}

void main() {
  uint a[4] = uint[4](0u, 0u, 0u, 0u);
  for (int i = 0; i < 4; i++) {
    a[i] = tint_at_vec4u32_1(vector, i);
  }
  a[min(inputs[1].y, 3u)] = 3u;
  out_[0] = a[min(inputs[1].x, 3u)];
  out_[1] = a[2];
  uint b[4] = tint_load_inputs_array(0u);
  b[min(inputs[1].y, 3u)] = 4u;
  out_[2] = b[min(inputs[1].x, 3u)];
  out_[3] = b[2];
  uint c[4] = uint[4](0u, 0u, 0u, 0u);
  for (int i = 0; i < 4; i++) {
    c[i] = tint_at_vec4u32_1(vector * 1u, i);
  }
  c[min(inputs[1].y, 3u)] = 5u;
  out_[4] = c[min(inputs[1].x, 3u)];
}
