ByteAddressBuffer In : register(t1, space0);
RWByteAddressBuffer Out : register(u0, space0);

float tint_to_f32(uint64_t x) {
  uint excess = uint(firstbithigh(uint(x >> 32u))) + 1u;
  uint64_t kept = x >> (excess & 63u);
  return float(uint(kept) | min(uint(x - (kept << (excess & 63u))), 1u)) * asfloat(excess + 127u << 23u);
}

int64_t tint_abs_i64(int64_t x) {
  return max(x, int64_t(0ull - uint64_t(x)));
}

float tint_to_f32_1(int64_t x) {
  uint64_t _1 = uint64_t(tint_abs_i64(x));
  uint excess = uint(firstbithigh(uint(_1 >> 32u))) + 1u;
  uint64_t kept = _1 >> (excess & 63u);
  float _2 = float(uint(kept) | min(uint(_1 - (kept << (excess & 63u))), 1u)) * asfloat(excess + 127u << 23u);
  return x < 0ll ? -_2 : _2;
}

[numthreads(1, 1, 1)] void main() {
  for (int i = 0; i < 6; i++) {
    uint _1 = uint(i);
    uint _2 = uint(i);
    Out.Store2(uint(i) * 8u, asuint(float2(tint_to_f32(uint64_t(In.Load(_1 * 2u * 4u)) | uint64_t(In.Load((_1 * 2u + 1u) * 4u)) << 32u), tint_to_f32_1(int64_t(uint64_t(In.Load(_2 * 2u * 4u)) | uint64_t(In.Load((_2 * 2u + 1u) * 4u)) << 32u)))));
  }
}
