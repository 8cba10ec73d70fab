cbuffer i_block : register(b1, space0) {
  uint4 i[3];
};
RWByteAddressBuffer o : register(u0, space0);

uint o_size() {
  uint _0 = 0u;
  o.GetDimensions(_0);
  return _0;
}

uint2 tint_as_vec2u32(double x) {
  uint low;
  uint high;
  asuint(x, low, high);
  return uint2(low, high);
}

[numthreads(1, 1, 1)] void main() {
  int64_t _1 = int64_t(uint64_t(int64_t(uint64_t(i[0].x) | uint64_t(i[0].y) << 32u)) - 1ull);
  uint2 _2 = uint2(uint(_1), uint(_1 >> 32u));
  o.Store(0u, _2.x);
  o.Store(4u, _2.y);
  uint2 _3 = uint2(i[0].z, i[0].w);
  uint2 _4 = uint2(i[1].x, i[1].y);
  uint2 _5 = uint2(i[1].z, i[1].w);
  double3 _6 = double3(asdouble(_3.x, _3.y), asdouble(_4.x, _4.y), asdouble(_5.x, _5.y)).zyx;
  uint2 _7 = tint_as_vec2u32(_6.x);
  o.Store(8u, _7.x);
  o.Store(12u, _7.y);
  uint2 _8 = tint_as_vec2u32(_6.y);
  o.Store(16u, _8.x);
  o.Store(20u, _8.y);
  uint2 _9 = tint_as_vec2u32(_6.z);
  o.Store(24u, _9.x);
  o.Store(28u, _9.y);
  int64_t2 _10 = int64_t2(int64_t(uint64_t(i[2].x) | uint64_t(i[2].y) << 32u), int64_t(uint64_t(i[2].z) | uint64_t(i[2].w) << 32u)).yx;
  uint _11 = min(uint(int64_t(uint64_t(i[0].x) | uint64_t(i[0].y) << 32u) >> 32u), (o_size() - 32u) / 16u - 1u) * 4u + 8u;
  int64_t _12 = _10.x;
  uint2 _13 = uint2(uint(_12), uint(_12 >> 32u));
  o.Store(_11 * 4u, _13.x);
  o.Store((_11 + 1u) * 4u, _13.y);
  int64_t _14 = _10.y;
  uint2 _15 = uint2(uint(_14), uint(_14 >> 32u));
  o.Store((_11 + 2u) * 4u, _15.x);
  o.Store((_11 + 3u) * 4u, _15.y);
}
