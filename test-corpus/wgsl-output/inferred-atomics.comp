// Whatever an atomic operation touches gets an atomic type, also a vector's component and a member of
// a struct that is copied whole.
// flags:
// flags: --format wgsl
// expect: 4 7 0 0  0 8 0 0  4 7 0 0  0 8 0 0  6 0
#version 450
layout(local_size_x = 4) in;
struct Tally { uint count; uint plain; uvec4 lanes; };
layout(std430, binding = 0) buffer Results { Tally live; Tally copy; uint sum; uint swapped; };
shared uint cells[2];

void main() {
  uint id = gl_LocalInvocationIndex;
  if (id == 0u) { cells[0] = 0u; cells[1] = 0u; live.plain = 7u; }
  memoryBarrier();
  barrier();
  atomicAdd(live.count, 1u);
  atomicAdd(live.lanes.y, 2u);
  atomicAdd(cells[id & 1u], id);
  groupMemoryBarrier();
  barrier();
  if (id == 0u) {
    copy = live;
    sum = cells[0] + cells[1];
    swapped = atomicCompSwap(swapped, 0u, 0u);
  }
}
