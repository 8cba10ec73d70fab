ByteAddressBuffer values : register(t1, space0);
RWByteAddressBuffer sums : register(u0, space0);
groupshared uint partial[8];

uint sums_size() {
  uint _0 = 0u;
  sums.GetDimensions(_0);
  return _0;
}

uint values_size() {
  uint _0 = 0u;
  values.GetDimensions(_0);
  return _0;
}

struct Input {
  uint3 id : SV_DispatchThreadID;
  uint lane : SV_GroupIndex;
};

[numthreads(8, 1, 1)] void main(Input input) {
  partial[input.lane] = 0u;
  GroupMemoryBarrierWithGroupSync();
  partial[input.lane] = values.Load(min(input.id.x, values_size() / 4u - 1u) * 4u);
  for (uint reach = 1u; reach < 8u; reach *= 2u) {
    GroupMemoryBarrierWithGroupSync();
    uint addend = 0u;
    if (input.lane >= reach) {
      addend = partial[min(input.lane - reach, 7u)];
    }
    GroupMemoryBarrierWithGroupSync();
    partial[input.lane] += addend;
  }
  sums.Store(min(input.id.x, sums_size() / 4u - 1u) * 4u, partial[input.lane]);
}
