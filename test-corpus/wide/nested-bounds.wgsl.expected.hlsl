ByteAddressBuffer given : register(t1, space0);
RWByteAddressBuffer bounded : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  for (int i = 0; i < 2; i++) {
    uint _1 = uint(i);
    uint _2 = uint(i);
    uint64_t _3 = min(max(3ull, uint64_t(given.Load(_2 * 2u * 4u)) | uint64_t(given.Load((_2 * 2u + 1u) * 4u)) << 32u), 9223372036854775807ull);
    uint2 _4 = uint2(uint(_3), uint(_3 >> 32u));
    bounded.Store(_1 * 2u * 4u, _4.x);
    bounded.Store((_1 * 2u + 1u) * 4u, _4.y);
  }
  int64_t2 _5 = clamp(int64_t2(int64_t(uint64_t(given.Load(16u)) | uint64_t(given.Load(20u)) << 32u), int64_t(uint64_t(given.Load(24u)) | uint64_t(given.Load(28u)) << 32u)), (int64_t2)-5ll, (int64_t2)9ll);
  int64_t _6 = _5.x;
  uint2 _7 = uint2(uint(_6), uint(_6 >> 32u));
  bounded.Store(16u, _7.x);
  bounded.Store(20u, _7.y);
  int64_t _8 = _5.y;
  uint2 _9 = uint2(uint(_8), uint(_8 >> 32u));
  bounded.Store(24u, _9.x);
  bounded.Store(28u, _9.y);
}
