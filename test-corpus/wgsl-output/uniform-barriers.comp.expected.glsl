#version 310 es

layout(local_size_x = 2) in;
layout(std430, binding = 0) buffer Results_block {
  uint totals[3];
} Results;
shared uint parts[2];
shared uint rounds;

void add_rounds() {
  for (uint round_ = 0u; round_ < gl_WorkGroupID.x; round_++) {
    parts[gl_LocalInvocationIndex]++;
    memoryBarrierShared();
    barrier();
  }
}

void main() {
  if (gl_LocalInvocationIndex < 1u) {
    rounds = 0u;
  }
  memoryBarrierShared();
  barrier();
  parts[gl_LocalInvocationIndex] = 0u;
  if (gl_LocalInvocationIndex == 0u) {
    rounds = 1u;
  }
  memoryBarrierShared();
  barrier();
  uint more = rounds;
  memoryBarrierShared();
  barrier();
  add_rounds();
  if (more == 1u) {
    parts[gl_LocalInvocationIndex]++;
    memoryBarrierShared();
    barrier();
  }
  if (gl_LocalInvocationIndex == 0u) {
    Results.totals[min(gl_WorkGroupID.x, 2u)] = parts[0] + parts[1];
  }
}
