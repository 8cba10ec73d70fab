typedef float3x2 Array[2];

cbuffer transforms_block : register(b1, space0) {
  uint4 transforms[5];
};
RWByteAddressBuffer out_ : register(u0, space0);

uint out_size() {
  uint _0 = 0u;
  out_.GetDimensions(_0);
  return _0;
}

Array tint_load_transforms_array(uint at) {
  float3x2 value[2];
  for (uint i = 0u; i < 2u; i++) {
    uint _1 = at * 2u + i * 3u;
    uint4 _2 = transforms[_1 >> 1u];
    uint _3 = at * 2u + i * 3u + 1u;
    uint4 _4 = transforms[_3 >> 1u];
    uint _5 = at * 2u + i * 3u + 2u;
    uint4 _6 = transforms[_5 >> 1u];
    value[i] = float3x2(asfloat((_1 & 1u) == 0u ? _2.xy : _2.zw), asfloat((_3 & 1u) == 0u ? _4.xy : _4.zw), asfloat((_5 & 1u) == 0u ? _6.xy : _6.zw));
  }
  return value;
}

[numthreads(1, 1, 1)] void main() {
  uint i = transforms[0].x;
  out_.Store(0u, transforms[0].z);
  uint _1 = min(i, 2u) * 2u + min(i, 1u) + 2u;
  out_.Store(min(1u, out_size() / 4u - 1u) * 4u, transforms[_1 >> 2u][_1 & 3u]);
  out_.Store(min(2u, out_size() / 4u - 1u) * 4u, asuint(mul(float3(0.0f, 0.0f, 1.0f), float3x2(asfloat(transforms[0].zw), asfloat(transforms[1].xy), asfloat(transforms[1].zw))).y));
  uint _2 = min(i, 2u) * 2u + 8u;
  out_.Store(min(3u, out_size() / 4u - 1u) * 4u, transforms[_2 >> 2u][_2 & 3u]);
  float3x2 several[2] = tint_load_transforms_array(2u);
  out_.Store(min(4u, out_size() / 4u - 1u) * 4u, asuint(several[0][2].y));
  uint _3 = min(i, 1u) * 6u + min(i, 2u) * 2u + 9u;
  out_.Store(min(5u, out_size() / 4u - 1u) * 4u, transforms[_3 >> 2u][_3 & 3u]);
  uint _4 = min(i, 1u) * 6u + 12u;
  out_.Store(min(6u, out_size() / 4u - 1u) * 4u, transforms[_4 >> 2u][_4 & 3u]);
}
