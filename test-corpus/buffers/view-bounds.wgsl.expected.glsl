#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[];
};
layout(std430, binding = 1) buffer input_block {
  uint input_[];
};
shared uint scratch[8];

uint[8] tint_load_scratch_array(uint at) {
  uint value[8];
  for (uint i = 0u; i < 8u; i++) {
    value[i] = scratch[at + i];
  }
  return value;
}

void main() {
  for (uint i = 0u; i < 8u; i++) {
    scratch[i] = 0u;
  }
  uint huge = input_[min(28u, max(uint(input_.length()) * 4u, 4u) - 4u) / 4u];
  out_[0] = input_[min(huge, max(uint(input_.length()) * 4u, 16u) - 16u) / 16u * 4u];
  uint _1 = min(huge, max(uint(input_.length()) * 4u, 4u) - 4u) / 4u;
  out_[min(1u, uint(out_.length()) - 1u)] = (uint(input_.length()) * 4u - _1 * 4u) / 4u;
  out_[min(2u, uint(out_.length()) - 1u)] = input_[_1 + min(5u, (uint(input_.length()) * 4u - _1 * 4u) / 4u - 1u)];
  uint _2 = uint(input_.length()) * 4u;
  uint _3 = min(16u, max(_2, 4u) - 4u) / 4u;
  uint _4 = _3 * 4u;
  out_[min(3u, uint(out_.length()) - 1u)] = (_4 + max(min(huge, _2 - _4), 4u) - _3 * 4u) / 4u;
  out_[min(4u, uint(out_.length()) - 1u)] = input_[min(huge, (0u + max(min(8u, uint(input_.length()) * 4u - 0u), 4u)) / 4u - 1u)];
  scratch[min(huge, 28u) / 4u] = 77u;
  memoryBarrierShared();
  barrier();
  uint _5[8] = tint_load_scratch_array(0u);
  memoryBarrierShared();
  barrier();
  out_[min(5u, uint(out_.length()) - 1u)] = _5[7];
}
