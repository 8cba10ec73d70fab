#version 450
#extension GL_ARB_gpu_shader_int64 : require

layout(local_size_x = 1) in;
layout(std140, binding = 0) uniform i_block {
  uvec4 i[3];
};
layout(std430, binding = 0) buffer o_block {
  uint o[];
};

void main() {
  int64_t _1 = int64_t(uint64_t(i[0].x) | uint64_t(i[0].y) << 32u) - 1l;
  uvec2 _2 = uvec2(uint(_1), uint(_1 >> 32u));
  o[0] = _2.x;
  o[1] = _2.y;
  dvec3 _3 = dvec3(packDouble2x32(uvec2(i[0].z, i[0].w)), packDouble2x32(uvec2(i[1].x, i[1].y)), packDouble2x32(uvec2(i[1].z, i[1].w))).zyx;
  uvec2 _4 = unpackDouble2x32(_3.x);
  o[2] = _4.x;
  o[3] = _4.y;
  uvec2 _5 = unpackDouble2x32(_3.y);
  o[4] = _5.x;
  o[5] = _5.y;
  uvec2 _6 = unpackDouble2x32(_3.z);
  o[6] = _6.x;
  o[7] = _6.y;
  i64vec2 _7 = i64vec2(int64_t(uint64_t(i[2].x) | uint64_t(i[2].y) << 32u), int64_t(uint64_t(i[2].z) | uint64_t(i[2].w) << 32u)).yx;
  uint _8 = min(uint(int64_t(uint64_t(i[0].x) | uint64_t(i[0].y) << 32u) >> 32u), (uint(o.length()) * 4u - 32u) / 16u - 1u) * 4u + 8u;
  int64_t _9 = _7.x;
  uvec2 _10 = uvec2(uint(_9), uint(_9 >> 32u));
  o[_8] = _10.x;
  o[_8 + 1u] = _10.y;
  int64_t _11 = _7.y;
  uvec2 _12 = uvec2(uint(_11), uint(_11 >> 32u));
  o[_8 + 2u] = _12.x;
  o[_8 + 3u] = _12.y;
}
