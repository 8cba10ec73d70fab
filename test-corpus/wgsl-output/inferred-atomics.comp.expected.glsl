#version 310 es

struct Tally {
  uint count;
  uint plain;
  uvec4 lanes;
};

layout(local_size_x = 4) in;
layout(std430, binding = 0) coherent buffer Results_block {
  Tally live;
  Tally copy;
  uint sum;
  uint swapped;
} Results;
shared uint cells[2];

void tint_store_Results_Tally(Tally value) {
  Results.copy.count = value.count;
  Results.copy.plain = value.plain;
  Results.copy.lanes = value.lanes;
}

void main() {
  if (gl_LocalInvocationIndex < 2u) {
    cells[gl_LocalInvocationIndex] = 0u;
  }
  memoryBarrierShared();
  barrier();
  uint id = gl_LocalInvocationIndex;
  if (id == 0u) {
    cells[0] = 0u;
    cells[1] = 0u;
    Results.live.plain = 7u;
  }
  memoryBarrierBuffer();
  memoryBarrierImage();
  memoryBarrierShared();
  memoryBarrierShared();
  barrier();
  atomicAdd(Results.live.count, 1u);
  atomicAdd(Results.live.lanes.y, 2u);
  atomicAdd(cells[id & 1u], id);
  memoryBarrierBuffer();
  memoryBarrierImage();
  memoryBarrierShared();
  memoryBarrierShared();
  barrier();
  if (id == 0u) {
    tint_store_Results_Tally(Results.live);
    Results.sum = cells[0] + cells[1];
    Results.swapped = atomicCompSwap(Results.swapped, 0u, 0u);
  }
}
