RWByteAddressBuffer Results : register(u0, space0);
groupshared uint cells[4];

struct Input {
  uint gl_LocalInvocationIndex : SV_GroupIndex;
};

[numthreads(4, 1, 1)] void main(Input input) {
  cells[input.gl_LocalInvocationIndex] = 0u;
  GroupMemoryBarrierWithGroupSync();
  uint own = input.gl_LocalInvocationIndex;
  cells[own] = own + 1u;
  GroupMemoryBarrierWithGroupSync();
  uint old;
  Results.InterlockedAdd(0u, cells[3u - own], old);
  if (own == 0u) {
    Results.Store4(16u, uint4(1u, 2u, 3u, 4u));
    uint old_1;
    Results.InterlockedAdd(20u, 10u, old_1);
    uint old_2;
    Results.InterlockedExchange(4u, 7u, old_2);
    uint old_3;
    Results.InterlockedOr(8u, 5u, old_3);
    uint old_4;
    Results.InterlockedXor(12u, 6u, old_4);
    Results.Store(32u, 9u);
  }
  DeviceMemoryBarrier();
  GroupMemoryBarrierWithGroupSync();
  if (own == 3u) {
    uint old_1;
    Results.InterlockedOr(4u, 0u, old_1);
    Results.Store(36u, old_1 - 1u);
    uint old_2;
    InterlockedOr(cells[1], 0u, old_2);
    uint _1 = old_2;
    GroupMemoryBarrier();
    Results.Store(40u, _1);
  }
}
