#version 460
#extension GL_AMD_gpu_shader_half_float : require

layout(local_size_x = 1) in;
layout(std140, binding = 0) uniform m_block {
  uvec4 m[1];
};
layout(std430, binding = 0) buffer out_block {
  float16_t out_[];
};
layout(std430, binding = 1) buffer bytes_block {
  uint bytes[];
};

void main() {
  uint one = uint(clamp(unpackFloat2x16(m[0].x).x, float16_t(0.0), float16_t(65504.0)));
  uint _1 = min(one, 3u);
  uint _2 = _1 >> 1u;
  f16vec2 _3 = unpackFloat2x16(m[_2 >> 2u][_2 & 3u]);
  out_[0] = _3[_1 & 1u];
  out_[min(1u, uint(out_.length()) - 1u)] = unpackFloat2x16(m[0].y).x;
  uint _4 = min(one, 1u) * 2u;
  uint _5 = _4 + 1u;
  f16vec4 column = f16vec4(unpackFloat2x16(m[_4 >> 2u][_4 & 3u]), unpackFloat2x16(m[_5 >> 2u][_5 & 3u]));
  out_[min(2u, uint(out_.length()) - 1u)] = column.x;
  out_[min(3u, uint(out_.length()) - 1u)] = column.y;
  uint _6 = min(one, (uint(bytes.length()) * 4u - 0u) / 2u - 1u);
  uint _7 = _6 >> 1u;
  uint _8 = (_6 & 1u) * 16u;
  atomicAnd(bytes[_7], ~(65535u << (_8 & 31u)));
  atomicOr(bytes[_7], packFloat2x16(f16vec2(unpackFloat2x16(m[0].x).x, float16_t(0.0))) << (_8 & 31u));
  bytes[min(4u, max(uint(bytes.length()) * 4u, 4u) - 4u) / 4u] = packFloat2x16(f16vec4(unpackFloat2x16(m[0].x), unpackFloat2x16(m[0].y)).zw);
  uint _9 = min(8u, max(uint(bytes.length()) * 4u, 2u) - 2u) / 2u;
  uint _10 = _9 >> 1u;
  uint _11 = (_9 & 1u) * 16u;
  atomicAnd(bytes[_10], ~(65535u << (_11 & 31u)));
  atomicOr(bytes[_10], packFloat2x16(f16vec2(unpackFloat2x16(m[0].x).y, float16_t(0.0))) << (_11 & 31u));
}
