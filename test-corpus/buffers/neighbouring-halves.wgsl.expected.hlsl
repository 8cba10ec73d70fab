RWByteAddressBuffer out_ : register(u0, space0);
groupshared float tile[6000];

uint out_size() {
  uint _0 = 0u;
  out_.GetDimensions(_0);
  return _0;
}

struct Input {
  uint i : SV_GroupIndex;
};

uint tint_pack2x16float(float2 v) {
  uint2 _1 = f32tof16(v);
  return _1.x | _1.y << 16u;
}

[numthreads(8, 1, 1)] void main(Input input) {
  for (uint i_1 = input.i; i_1 < 6000u; i_1 += 8u) {
    tile[i_1] = 0.0f;
  }
  GroupMemoryBarrierWithGroupSync();
  uint _1 = 5990u + input.i;
  tile[_1] = f16tof32(f32tof16(tile[_1] + f16tof32(f32tof16(float(input.i)))));
  GroupMemoryBarrierWithGroupSync();
  uint _2 = min(input.i, out_size() / 2u - 1u);
  float _3 = tile[5997u - input.i];
  uint _4 = _2 >> 1u;
  uint _5 = (_2 & 1u) * 16u;
  uint old;
  out_.InterlockedAnd(_4 * 4u, ~(65535u << (_5 & 31u)), old);
  uint old_1;
  out_.InterlockedOr(_4 * 4u, tint_pack2x16float(float2(_3, 0.0f)) << (_5 & 31u), old_1);
}
