#version 310 es

layout(local_size_x = 4) in;
layout(std140, binding = 0) uniform u_block {
  uvec4 u[1];
};
layout(std430, binding = 0) buffer o_block {
  uint o[];
};
layout(std430, binding = 1) buffer i_block {
  uint i[4];
};
shared uint tile[128];

void main() {
  for (uint i_1 = gl_LocalInvocationIndex; i_1 < 128u; i_1 += 4u) {
    tile[i_1] = 0u;
  }
  memoryBarrierShared();
  barrier();
  uint id = gl_LocalInvocationIndex;
  uint _1 = id;
  uint _2 = id;
  uint _3 = _1 >> 2u;
  uint _4 = (_1 & 3u) * 8u;
  atomicAnd(tile[_3], ~(255u << (_4 & 31u)));
  atomicOr(tile[_3], (i[_2 + 12u >> 2u] >> (_2 + 12u & 3u) * 8u & 255u) << (_4 & 31u));
  uint _5 = id;
  uint _6 = min(id, uint(o.length()) * 4u - 8u - 1u);
  uint _7 = _6 + 8u >> 2u;
  uint _8 = (_6 + 8u & 3u) * 8u;
  atomicAnd(o[_7], ~(255u << (_8 & 31u)));
  atomicOr(o[_7], ((i[_5 + 8u >> 2u] >> (_5 + 8u & 3u) * 8u & 255u) + (uint(int(i[0] >> 8u) << 24u >> 24u) & 255u) & 255u) << (_8 & 31u));
  memoryBarrierShared();
  barrier();
  uint _9 = 3u - id;
  uint _10 = tile[_9 >> 2u];
  uint _11 = min(id + 4u, uint(o.length()) * 4u - 8u - 1u);
  uint _12 = _11 + 8u >> 2u;
  uint _13 = (_11 + 8u & 3u) * 8u;
  atomicAnd(o[_12], ~(255u << (_13 & 31u)));
  atomicOr(o[_12], ((_10 >> (_9 & 3u) * 8u & 255u) - (uint(int(u[0].x >> 0u) << 24u >> 24u) & 255u) & 255u) << (_13 & 31u));
  if (id == 0u) {
    atomicAnd(o[0], 4294967040u);
    atomicOr(o[0], (uint(int(i[0] >> 24u) << 24u >> 24u) & 255u) << 0u);
    uint _14 = id;
    uint _15 = id + 1u;
    atomicAnd(o[0], 65535u);
    atomicOr(o[0], (uint((((int(i[_14 + 2u >> 1u] >> (_14 + 2u & 1u) * 16u) << 16u >> 16u) + (int(i[_15 + 2u >> 1u] >> (_15 + 2u & 1u) * 16u) << 16u >> 16u) << 16u >> 16u) + (int(u[0].x >> 16u) << 16u >> 16u) << 16u >> 16u) + int(u[0].x >> 8u & 255u) << 16u >> 16u) & 65535u) << 16u);
    uint _16 = id + 2u;
    uvec4 _17 = uvec4(i[_16] >> 0u & 255u, i[_16] >> 8u & 255u, i[_16] >> 16u & 255u, i[_16] >> 24u & 255u).zwyx;
    o[1] = _17.x | _17.y << 8u | _17.z << 16u | _17.w << 24u;
    uint _18 = tile[0];
    uint _19 = min(8u, uint(o.length()) * 4u - 8u - 1u);
    uint _20 = _19 + 8u >> 2u;
    uint _21 = (_19 + 8u & 3u) * 8u;
    atomicAnd(o[_20], ~(255u << (_21 & 31u)));
    atomicOr(o[_20], (_18 >> 0u & 255u) << (_21 & 31u));
  }
}
