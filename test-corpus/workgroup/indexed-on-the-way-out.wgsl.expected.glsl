#version 310 es

struct Table {
  uint slots[2];
  uvec3 masks;
};

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer data_block {
  uint data[];
};
shared Table table;

void main() {
  table.masks = uvec3(0u);
  for (uint i = 0u; i < 2u; i++) {
    table.slots[i] = 0u;
  }
  table.slots[data[min(2u, uint(data.length()) - 1u)] & 1u] = 5u;
  table.slots[0] = data[min(3u, uint(data.length()) - 1u)];
  uint step_ = 6u;
  uint last = uint(data.length()) - 1u;
  for (int i = 0; i < 2; i++) {
    if (table.slots[table.slots[0] & 1u] != 0u) {
      uint _1 = table.slots[0] & 1u;
      table.slots[_1] += step_;
      break;
    }
    step_ &= data[min(4u, last)];
    switch (data[min(3u, last)]) {
      case 1u:
      case 3u: {
        break;
      }
      case 0u: {
        break;
      }
      default: {
        step_ >>= 1u;
        break;
      }
    }
    table.masks >>= uvec3(data[min(gl_LocalInvocationIndex + 8u, last)]) & uvec3(31u);
  }
  data[gl_LocalInvocationIndex] = table.slots[1];
}
