uint tint_size(ByteAddressBuffer resource) {
  uint size = 0u;
  resource.GetDimensions(size);
  return size;
}

uint tint_size_1(RWByteAddressBuffer resource) {
  uint size = 0u;
  resource.GetDimensions(size);
  return size;
}

ByteAddressBuffer values : register(t1, space0);
RWByteAddressBuffer sums : register(u0, space0);
groupshared uint partial[8];

struct Input {
  uint3 id : SV_DispatchThreadID;
  uint lane : SV_GroupIndex;
};

[numthreads(8, 1, 1)] void main(Input input) {
  partial[input.lane] = 0u;
  GroupMemoryBarrierWithGroupSync();
  partial[input.lane] = values.Load(min(input.id.x, tint_size(values) / 4u - 1u) * 4u);
  for (uint reach = 1u; reach < 8u; reach *= 2u) {
    GroupMemoryBarrierWithGroupSync();
    uint addend = 0u;
    if (input.lane >= reach) {
      addend = partial[min(input.lane - reach, 7u)];
    }
    GroupMemoryBarrierWithGroupSync();
    partial[input.lane] += addend;
  }
  sums.Store(min(input.id.x, tint_size_1(sums) / 4u - 1u) * 4u, partial[input.lane]);
}
