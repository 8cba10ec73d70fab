// A barrier may depend on the workgroup's id in any function, and on a value that is read between
// two barriers.
// flags:
// flags: --format wgsl
// dispatch: 3 1 1
// expect: 2 4 6
#version 450
layout(local_size_x = 2) in;
layout(std430, binding = 0) buffer Results { uint totals[3]; };
shared uint parts[2];
shared uint rounds;

void add_rounds() {
  for (uint round = 0u; round < gl_WorkGroupID.x; round++) {
    parts[gl_LocalInvocationIndex]++;
    barrier();
  }
}

void main() {
  parts[gl_LocalInvocationIndex] = 0u;
  if (gl_LocalInvocationIndex == 0u) { rounds = 1u; }
  barrier();
  uint more = rounds;
  barrier();
  add_rounds();
  if (more == 1u) {
    parts[gl_LocalInvocationIndex]++;
    barrier();
  }
  if (gl_LocalInvocationIndex == 0u) { totals[gl_WorkGroupID.x] = parts[0] + parts[1]; }
}
