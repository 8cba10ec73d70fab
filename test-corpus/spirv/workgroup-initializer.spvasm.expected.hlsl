RWByteAddressBuffer result : register(u0, space0);
groupshared uint count;

struct Input {
  uint local_invocation_index : SV_GroupIndex;
};

[numthreads(2, 1, 1)] void main(Input input) {
  if (input.local_invocation_index < 1u) {
    count = 0u;
  }
  GroupMemoryBarrierWithGroupSync();
  uint old;
  InterlockedAdd(count, 1u, old);
  uint old_1;
  result.InterlockedMax(0u, old + 1u, old_1);
}
