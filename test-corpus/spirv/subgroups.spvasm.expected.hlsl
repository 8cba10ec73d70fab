RWByteAddressBuffer result : register(u0, space0);

uint result_size() {
  uint _0 = 0u;
  result.GetDimensions(_0);
  return _0;
}

uint4 tint_select_vec4u32(uint4 f, uint4 t, bool4 condition) {
  return uint4(condition.x ? t.x : f.x, condition.y ? t.y : f.y, condition.z ? t.z : f.z, condition.w ? t.w : f.w);
}

uint tint_subgroupBallotBitCount_vec4u32(uint4 ballot) {
  uint4 _1 = max(uint4(0u, 32u, 64u, 96u), (uint4)WaveGetLaneCount()) - uint4(0u, 32u, 64u, 96u);
  uint4 counts = countbits(ballot & tint_select_vec4u32(((uint4)1u << (_1 & (uint4)31u)) - 1u, (uint4)4294967295u, _1 > (uint4)31u));
  return counts.x + counts.y + counts.z + counts.w;
}

[numthreads(1, 1, 1)] void main() {
  uint4 _1 = max(uint4(0u, 32u, 64u, 96u), (uint4)WaveGetLaneIndex()) - uint4(0u, 32u, 64u, 96u);
  uint _2 = tint_subgroupBallotBitCount_vec4u32(tint_select_vec4u32(((uint4)1u << (_1 & (uint4)31u)) - 1u, (uint4)4294967295u, _1 > (uint4)31u));
  result.Store(0u, _2);
  int _3 = asint(_2);
  uint _4 = WaveGetLaneIndex();
  uint _5 = WaveGetLaneCount();
  int total = 2147483647;
  uint4 _6 = WaveActiveBallot(true);
  for (uint i = 0u; i < _5; i++) {
    int _7 = WaveReadLaneAt(_3, i);
    if (bool(_6[i >> 5u & 3u] >> (i & 31u) & 1u) && i <= _4) {
      total = min(total, _7);
    }
  }
  result.Store(min(1u, result_size() / 4u - 1u) * 4u, asuint(total));
  DeviceMemoryBarrier();
  GroupMemoryBarrierWithGroupSync();
  uint _8 = uint(_2 == 0u);
  uint _9 = WaveGetLaneIndex();
  uint _10 = WaveGetLaneCount();
  uint total_1 = 0u;
  uint4 _11 = WaveActiveBallot(true);
  for (uint i_1 = 0u; i_1 < _10; i_1++) {
    uint _12 = WaveReadLaneAt(_8, i_1);
    if (bool(_11[i_1 >> 5u & 3u] >> (i_1 & 31u) & 1u) && (i_1 ^ _9) < 4u) {
      total_1 |= _12;
    }
  }
  result.Store(min(2u, result_size() / 4u - 1u) * 4u, bool(total_1) ? 1u : 0u);
}
