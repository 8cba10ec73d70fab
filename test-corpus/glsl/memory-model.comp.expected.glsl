#version 310 es

layout(local_size_x = 4) in;
layout(std430, binding = 0) coherent buffer Results_block {
  uint sum;
  uint flag;
  uint seen;
  uint flipped;
  uvec4 parts;
  uint fenced[3];
} Results;
shared uint cells[4];

void main() {
  cells[gl_LocalInvocationIndex] = 0u;
  memoryBarrierShared();
  barrier();
  uint own = gl_LocalInvocationIndex;
  cells[own] = own + 1u;
  memoryBarrierShared();
  barrier();
  atomicAdd(Results.sum, cells[3u - own]);
  if (own == 0u) {
    Results.parts = uvec4(1u, 2u, 3u, 4u);
    atomicAdd(Results.parts.y, 10u);
    atomicExchange(Results.flag, 7u);
    atomicOr(Results.seen, 5u);
    atomicXor(Results.flipped, 6u);
    Results.fenced[0] = 9u;
  }
  memoryBarrierBuffer();
  memoryBarrierShared();
  barrier();
  if (own == 3u) {
    Results.fenced[1] = atomicOr(Results.flag, 0u) - 1u;
    uint _1 = atomicOr(cells[1], 0u);
    memoryBarrierShared();
    Results.fenced[2] = _1;
  }
}
