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

uint[4] tint_load_inputs_array(uint at) {
  uint value[4];
  for (uint i = 0u; i < 4u; i++) {
    uint _1 = at * 4u + i;
    uvec4 _2 = inputs[_1 >> 2u];
    value[i] = _2[_1 & 3u];
  }
  return value;
}

void main() {
  uint a[4] = uint[4](0u, 0u, 0u, 0u);
  for (int i = 0; i < 4; i++) {
    uvec4 _1 = vector;
    a[i] = _1[i];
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
    uvec4 _2 = vector * 1u;
    c[i] = _2[i];
  }
  c[min(inputs[1].y, 3u)] = 5u;
  out_[4] = c[min(inputs[1].x, 3u)];
}
