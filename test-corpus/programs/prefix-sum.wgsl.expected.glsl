#version 310 es

layout(local_size_x = 8) in;
layout(std430, binding = 0) buffer sums_block {
  uint sums[];
};
layout(std430, binding = 1) readonly buffer values_block {
  uint values[];
};
shared uint partial[8];

bool tint_give_up(inout uvec2 trips) {
  trips.x++;
  trips.y += uint(trips.x == 0u);
  return trips.y == 4294967295u;
}

void main() {
  partial[gl_LocalInvocationIndex] = 0u;
  memoryBarrierShared();
  barrier();
  uint _1 = gl_LocalInvocationIndex;
  uvec3 _2 = gl_GlobalInvocationID;
  partial[_1] = values[min(_2.x, uint(values.length()) - 1u)];
  uvec2 trips = uvec2(0u);
  for (uint reach = 1u; reach < 8u; reach *= 2u) {
    if (tint_give_up(trips)) {
      break;
    }
    memoryBarrierShared();
    barrier();
    uint addend = 0u;
    if (_1 >= reach) {
      addend = partial[min(_1 - reach, 7u)];
    }
    memoryBarrierShared();
    barrier();
    partial[_1] += addend;
  }
  sums[min(_2.x, uint(sums.length()) - 1u)] = partial[_1];
}
