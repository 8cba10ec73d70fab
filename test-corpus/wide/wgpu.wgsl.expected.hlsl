typedef int64_t Array[8];

Array make_array(int64_t _1, int64_t _2, int64_t _3, int64_t _4, int64_t _5, int64_t _6, int64_t _7, int64_t _8) {
  int64_t _0[8] = {_1, _2, _3, _4, _5, _6, _7, _8};
  return _0;
}

ByteAddressBuffer i : register(t1, space0);
RWByteAddressBuffer o : register(u0, space0);

struct Input {
  uint id : SV_GroupIndex;
};

void tint_store_o_array(uint at, int64_t value[8]) {
  for (uint i_1 = 0u; i_1 < 8u; i_1++) {
    int64_t _1 = value[i_1];
    uint2 _2 = uint2(uint(_1), uint(_1 >> 32u));
    o.Store((at + i_1 * 2u) * 4u, _2.x);
    o.Store((at + i_1 * 2u + 1u) * 4u, _2.y);
  }
}

int64_t tint_div_i64(int64_t a, int64_t b) {
  int64_t divisor = b == 0ll || a == int64_t(0x8000000000000000ull) && b == -1ll ? 1ll : b;
  return a / divisor;
}

int64_t tint_rem_i64(int64_t a, int64_t b) {
  int64_t divisor = b == 0ll || a == int64_t(0x8000000000000000ull) && b == -1ll ? 1ll : b;
  return int64_t(uint64_t(a) - uint64_t(int64_t(uint64_t(a / divisor) * uint64_t(divisor))));
}

[numthreads(4, 1, 1)] void main(Input input) {
  if (input.id == 0u) {
    uint2 _1 = uint2(i.Load(16u), i.Load(20u));
    uint2 _2 = uint2(i.Load(16u), i.Load(20u));
    uint2 _3 = uint2(i.Load(16u), i.Load(20u));
    uint2 _4 = uint2(i.Load(16u), i.Load(20u));
    tint_store_o_array(0u, make_array(tint_div_i64(int64_t(uint64_t(i.Load(0u)) | uint64_t(i.Load(4u)) << 32u), int64_t(uint64_t(int64_t(uint64_t(i.Load(8u)) | uint64_t(i.Load(12u)) << 32u)) - 1ull)), tint_rem_i64(int64_t(uint64_t(i.Load(0u)) | uint64_t(i.Load(4u)) << 32u), int64_t(uint64_t(i.Load(8u)) | uint64_t(i.Load(12u)) << 32u)), tint_div_i64(7ll, int64_t(uint64_t(i.Load(8u)) | uint64_t(i.Load(12u)) << 32u)), int64_t(3ull << (i.Load(24u) & 63u)), int64_t(clamp(asdouble(_1.x, _1.y), -9.223372036854776e18L, 9.223372036854775e18L)), int64_t(uint64_t(clamp(-asdouble(_2.x, _2.y), 0.0L, 1.844674407370955e19L))), int64_t(int(clamp(asdouble(_3.x, _3.y), -2147483648.0L, 2147483647.0L))), int64_t(clamp(float(-asdouble(_4.x, _4.y) * 0.5L), -9.223372e18f, 9.2233715e18f))));
  }
  int64_t old;
  o.InterlockedAdd64(64u, 2147483648ll, old);
  int64_t old_1;
  o.InterlockedMin64(72u, int64_t(0ull - uint64_t(int64_t(uint64_t(int64_t(input.id)) << 40u))), old_1);
}
