RWByteAddressBuffer keys : register(u0, space0);
groupshared int tile[8];

uint keys_size() {
  uint _0 = 0u;
  keys.GetDimensions(_0);
  return _0;
}

struct Input {
  uint lane : SV_GroupIndex;
};

void order(uint low, uint high, bool ascending) {
  int2 pair = int2(tile[min(low, 7u)], tile[min(high, 7u)]);
  if (pair.x > pair.y == ascending) {
    tile[min(low, 7u)] = pair.y;
    tile[min(high, 7u)] = pair.x;
  }
}

[numthreads(8, 1, 1)] void main(Input input) {
  tile[input.lane] = 0;
  GroupMemoryBarrierWithGroupSync();
  tile[input.lane] = asint(keys.Load(min(input.lane, keys_size() / 4u - 1u) * 4u));
  for (uint run = 2u; run <= 8u; run <<= 1u) {
    for (uint gap = run >> 1u; gap > 0u; gap >>= 1u) {
      GroupMemoryBarrierWithGroupSync();
      uint partner = input.lane ^ gap;
      if (partner > input.lane) {
        order(input.lane, partner, (input.lane & run) == 0u);
      }
    }
  }
  GroupMemoryBarrierWithGroupSync();
  keys.Store(min(input.lane, keys_size() / 4u - 1u) * 4u, asuint(tile[input.lane]));
}
