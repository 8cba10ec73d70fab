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

void main() {
  uint one = uint(clamp(unpackHalf2x16(m[0].x).x, 0.0, 4294967000.0));
  uint _1 = min(one, 3u);
  uint _2 = _1 >> 1u;
  uvec4 _3 = m[_2 >> 2u];
  vec2 _4 = unpackHalf2x16(_3[_2 & 3u]);
  atomicAnd(out_[0], 4294901760u);
  atomicOr(out_[0], packHalf2x16(vec2(_4[_1 & 1u], 0.0)) << 0u);
  uint _5 = min(1u, uint(out_.length()) * 4u / 2u - 1u);
  uint _6 = _5 >> 1u;
  uint _7 = (_5 & 1u) * 16u;
  atomicAnd(out_[_6], ~(65535u << (_7 & 31u)));
  atomicOr(out_[_6], packHalf2x16(vec2(unpackHalf2x16(m[0].y).x, 0.0)) << (_7 & 31u));
  uint _8 = min(one, 1u) * 2u;
  uvec4 _9 = m[_8 >> 2u];
  uint _10 = _8 + 1u;
  uvec4 _11 = m[_10 >> 2u];
  vec4 column = vec4(unpackHalf2x16(_9[_8 & 3u]), unpackHalf2x16(_11[_10 & 3u]));
  uint _12 = min(2u, uint(out_.length()) * 4u / 2u - 1u);
  uint _13 = _12 >> 1u;
  uint _14 = (_12 & 1u) * 16u;
  atomicAnd(out_[_13], ~(65535u << (_14 & 31u)));
  atomicOr(out_[_13], packHalf2x16(vec2(column.x, 0.0)) << (_14 & 31u));
  uint _15 = min(3u, uint(out_.length()) * 4u / 2u - 1u);
  uint _16 = _15 >> 1u;
  uint _17 = (_15 & 1u) * 16u;
  atomicAnd(out_[_16], ~(65535u << (_17 & 31u)));
  atomicOr(out_[_16], packHalf2x16(vec2(column.y, 0.0)) << (_17 & 31u));
  uint _18 = min(one, uint(bytes.length()) * 4u / 2u - 1u);
  uint _19 = _18 >> 1u;
  uint _20 = (_18 & 1u) * 16u;
  atomicAnd(bytes[_19], ~(65535u << (_20 & 31u)));
  atomicOr(bytes[_19], packHalf2x16(vec2(unpackHalf2x16(m[0].x).x, 0.0)) << (_20 & 31u));
  bytes[min(4u, max(uint(bytes.length()) * 4u, 4u) - 4u) / 4u] = packHalf2x16(vec4(unpackHalf2x16(m[0].x), unpackHalf2x16(m[0].y)).zw);
  uint _21 = min(8u, max(uint(bytes.length()) * 4u, 2u) - 2u) / 2u;
  uint _22 = _21 >> 1u;
  uint _23 = (_21 & 1u) * 16u;
  atomicAnd(bytes[_22], ~(65535u << (_23 & 31u)));
  atomicOr(bytes[_22], packHalf2x16(vec2(unpackHalf2x16(m[0].x).y, 0.0)) << (_23 & 31u));
}
