#version 310 es

layout(local_size_x = 8) in;
layout(std430, binding = 0) buffer keys_block {
  int keys[];
};
shared int tile[8];

void order(uint low, uint high, bool ascending) {
  ivec2 pair = ivec2(tile[min(low, 7u)], tile[min(high, 7u)]);
  if (pair.x > pair.y == ascending) {
    tile[min(low, 7u)] = pair.y;
    tile[min(high, 7u)] = pair.x;
  }
}

void main() {
  tile[gl_LocalInvocationIndex] = 0;
  memoryBarrierShared();
  barrier();
  tile[gl_LocalInvocationIndex] = keys[min(gl_LocalInvocationIndex, uint(keys.length()) - 1u)];
  for (uint run = 2u; run <= 8u; run <<= 1u) {
    for (uint gap = run >> 1u; gap > 0u; gap >>= 1u) {
      memoryBarrierShared();
      barrier();
      uint partner = gl_LocalInvocationIndex ^ gap;
      if (partner > gl_LocalInvocationIndex) {
        order(gl_LocalInvocationIndex, partner, (gl_LocalInvocationIndex & run) == 0u);
      }
    }
  }
  memoryBarrierShared();
  barrier();
  keys[min(gl_LocalInvocationIndex, uint(keys.length()) - 1u)] = tile[gl_LocalInvocationIndex];
}
