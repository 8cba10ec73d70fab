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

bool tint_give_up(inout uvec2 trips) {
  trips.x++;
  trips.y += uint(trips.x == 0u);
  return trips.y == 4294967295u;
}

void main() {
  tile[gl_LocalInvocationIndex] = 0;
  memoryBarrierShared();
  barrier();
  uint _1 = gl_LocalInvocationIndex;
  tile[_1] = keys[min(_1, uint(keys.length()) - 1u)];
  uvec2 trips = uvec2(0u);
  for (uint run = 2u; run <= 8u; run <<= 1u) {
    if (tint_give_up(trips)) {
      break;
    }
    uvec2 trips_1 = uvec2(0u);
    for (uint gap = run >> 1u; gap > 0u; gap >>= 1u) {
      if (tint_give_up(trips_1)) {
        break;
      }
      memoryBarrierShared();
      barrier();
      uint partner = _1 ^ gap;
      if (partner > _1) {
        order(_1, partner, (_1 & run) == 0u);
      }
    }
  }
  memoryBarrierShared();
  barrier();
  keys[min(_1, uint(keys.length()) - 1u)] = tile[_1];
}
