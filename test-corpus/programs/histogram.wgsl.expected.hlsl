ByteAddressBuffer samples : register(t1, space0);
RWByteAddressBuffer bins : register(u0, space0);
groupshared uint local_bins[9];

uint samples_size() {
  uint _0 = 0u;
  samples.GetDimensions(_0);
  return _0;
}

struct Input {
  uint3 id : SV_DispatchThreadID;
  uint lane : SV_GroupIndex;
};

[numthreads(64, 1, 1)] void main(Input input) {
  if (input.lane < 9u) {
    uint old;
    InterlockedExchange(local_bins[input.lane], 0u, old);
  }
  GroupMemoryBarrierWithGroupSync();
  if (input.id.x < samples_size() / 4u) {
    uint old;
    InterlockedAdd(local_bins[min(countbits(samples.Load(input.id.x * 4u)), 8u)], 1u, old);
  }
  GroupMemoryBarrierWithGroupSync();
  if (input.lane < 9u) {
    uint old;
    InterlockedOr(local_bins[input.lane], 0u, old);
    uint old_1;
    bins.InterlockedAdd(input.lane * 4u, old, old_1);
  }
}
