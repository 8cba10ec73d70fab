#version 460

layout(local_size_x = 1) in;
layout(std140, binding = 0) uniform m_block {
  uvec4 m[1];
};
layout(std430, binding = 0) buffer out_block {
  uint out_[];
};
layout(std430, binding = 1) buffer bytes_block {
  uint bytes[];
};

uint tint_at_vec4u32(uvec4 v, uint i) {
  return i == 0u ? v.x : i == 1u ? v.y : i == 2u ? v.z : v.w;
}

float tint_at_vec2f32(vec2 v, uint i) {
  return i == 0u ? v.x : v.y;
}

void main() {
  uint one = uint(clamp(unpackHalf2x16(m[0].x).x, 0.0, 4294967000.0));
  uint _1 = min(one, 3u);
  uint _2 = _1 >> 1u;
  atomicAnd(out_[0], 4294901760u);
  atomicOr(out_[0], packHalf2x16(vec2(tint_at_vec2f32(unpackHalf2x16(tint_at_vec4u32(m[_2 >> 2u], _2 & 3u)), _1 & 1u), 0.0)) << 0u);
  uint _3 = min(1u, uint(out_.length()) * 4u / 2u - 1u);
  uint _4 = _3 >> 1u;
  uint _5 = (_3 & 1u) * 16u;
  atomicAnd(out_[_4], ~(65535u << (_5 & 31u)));
  atomicOr(out_[_4], packHalf2x16(vec2(unpackHalf2x16(m[0].y).x, 0.0)) << (_5 & 31u));
  uint _6 = min(one, 1u) * 2u;
  uint _7 = _6 + 1u;
  vec4 column = vec4(unpackHalf2x16(tint_at_vec4u32(m[_6 >> 2u], _6 & 3u)), unpackHalf2x16(tint_at_vec4u32(m[_7 >> 2u], _7 & 3u)));
  uint _8 = min(2u, uint(out_.length()) * 4u / 2u - 1u);
  uint _9 = _8 >> 1u;
  uint _10 = (_8 & 1u) * 16u;
  atomicAnd(out_[_9], ~(65535u << (_10 & 31u)));
  atomicOr(out_[_9], packHalf2x16(vec2(column.x, 0.0)) << (_10 & 31u));
  uint _11 = min(3u, uint(out_.length()) * 4u / 2u - 1u);
  uint _12 = _11 >> 1u;
  uint _13 = (_11 & 1u) * 16u;
  atomicAnd(out_[_12], ~(65535u << (_13 & 31u)));
  atomicOr(out_[_12], packHalf2x16(vec2(column.y, 0.0)) << (_13 & 31u));
  uint _14 = min(one, uint(bytes.length()) * 4u / 2u - 1u);
  uint _15 = _14 >> 1u;
  uint _16 = (_14 & 1u) * 16u;
  atomicAnd(bytes[_15], ~(65535u << (_16 & 31u)));
  atomicOr(bytes[_15], packHalf2x16(vec2(unpackHalf2x16(m[0].x).x, 0.0)) << (_16 & 31u));
  bytes[min(4u, max(uint(bytes.length()) * 4u, 4u) - 4u) / 4u] = packHalf2x16(vec4(unpackHalf2x16(m[0].x), unpackHalf2x16(m[0].y)).zw);
  uint _17 = min(8u, max(uint(bytes.length()) * 4u, 2u) - 2u) / 2u;
  uint _18 = _17 >> 1u;
  uint _19 = (_17 & 1u) * 16u;
  atomicAnd(bytes[_18], ~(65535u << (_19 & 31u)));
  atomicOr(bytes[_18], packHalf2x16(vec2(unpackHalf2x16(m[0].x).y, 0.0)) << (_19 & 31u));
}
