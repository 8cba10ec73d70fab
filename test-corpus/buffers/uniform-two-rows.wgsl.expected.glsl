#version 310 es

layout(local_size_x = 1) in;
layout(std140, binding = 0) uniform transforms_block {
  uvec4 transforms[5];
};
layout(std430, binding = 0) buffer out_block {
  float out_[];
};

mat3x2[2] tint_load_transforms_array(uint at) {
  mat3x2 value[2];
  for (uint i = 0u; i < 2u; i++) {
    uint _1 = at * 2u + i * 3u;
    uvec4 _2 = transforms[_1 >> 1u];
    uint _3 = at * 2u + i * 3u + 1u;
    uvec4 _4 = transforms[_3 >> 1u];
    uint _5 = at * 2u + i * 3u + 2u;
    uvec4 _6 = transforms[_5 >> 1u];
    value[i] = mat3x2(uintBitsToFloat((_1 & 1u) == 0u ? _2.xy : _2.zw), uintBitsToFloat((_3 & 1u) == 0u ? _4.xy : _4.zw), uintBitsToFloat((_5 & 1u) == 0u ? _6.xy : _6.zw));
  }
  return value;
}

uint tint_at_vec4u32(uvec4 v, uint i) {
  return i == 0u ? v.x : i == 1u ? v.y : i == 2u ? v.z : v.w;
}

void main() {
  uint i = transforms[0].x;
  out_[0] = uintBitsToFloat(transforms[0].z);
  uint _1 = min(i, 2u) * 2u + min(i, 1u) + 2u;
  out_[min(1u, uint(out_.length()) - 1u)] = uintBitsToFloat(tint_at_vec4u32(transforms[_1 >> 2u], _1 & 3u));
  out_[min(2u, uint(out_.length()) - 1u)] = (mat3x2(uintBitsToFloat(transforms[0].zw), uintBitsToFloat(transforms[1].xy), uintBitsToFloat(transforms[1].zw)) * vec3(0.0, 0.0, 1.0)).y;
  uint _2 = min(i, 2u) * 2u + 8u;
  out_[min(3u, uint(out_.length()) - 1u)] = uintBitsToFloat(tint_at_vec4u32(transforms[_2 >> 2u], _2 & 3u));
  mat3x2 several[2] = tint_load_transforms_array(2u);
  out_[min(4u, uint(out_.length()) - 1u)] = several[0][2].y;
  uint _3 = min(i, 1u) * 6u + min(i, 2u) * 2u + 9u;
  out_[min(5u, uint(out_.length()) - 1u)] = uintBitsToFloat(tint_at_vec4u32(transforms[_3 >> 2u], _3 & 3u));
  uint _4 = min(i, 1u) * 6u + 12u;
  out_[min(6u, uint(out_.length()) - 1u)] = uintBitsToFloat(tint_at_vec4u32(transforms[_4 >> 2u], _4 & 3u));
}
