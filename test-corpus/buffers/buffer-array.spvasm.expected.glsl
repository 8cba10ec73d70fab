#version 310 es

layout(local_size_x = 1) in;
layout(std140, binding = 0) uniform tight_block {
  uvec4 words[1];
} tight[2];
layout(std430, binding = 0) buffer plain_block {
  uint value;
} plain[2];

uint tint_at_vec4u32(uvec4 v, uint i) {
  return i == 0u ? v.x : i == 1u ? v.y : i == 2u ? v.z : v.w;
}

void main() {
  uint _1 = min(plain[0].value, 3u);
  plain[1].value = tint_at_vec4u32(tight[1].words[_1 >> 2u], _1 & 3u);
}
