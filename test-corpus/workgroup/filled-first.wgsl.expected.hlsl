RWByteAddressBuffer result : register(u0, space0);
groupshared uint filled[4];
groupshared uint partly[5];

struct Input {
  uint own : SV_GroupIndex;
};

[numthreads(4, 1, 1)] void main(Input input) {
  for (uint i = input.own; i < 5u; i += 4u) {
    partly[i] = 0u;
  }
  GroupMemoryBarrierWithGroupSync();
  filled[input.own] = (input.own + 1u) * 10u;
  partly[input.own] = input.own;
  GroupMemoryBarrierWithGroupSync();
  result.Store(input.own * 4u, filled[3u - input.own] + partly[input.own] + partly[4]);
}
