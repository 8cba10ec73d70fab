ByteAddressBuffer In : register(t1, space0);
RWByteAddressBuffer Out : register(u0, space0);
static uint next = 0u;

uint Out_size() {
  uint _0 = 0u;
  Out.GetDimensions(_0);
  return _0;
}

void put(uint64_t number) {
  uint _1 = next;
  next = _1 + 1u;
  uint _2 = min(_1, Out_size() / 8u - 1u);
  uint2 _3 = uint2(uint(number), uint(number >> 32u));
  Out.Store(_2 * 2u * 4u, _3.x);
  Out.Store((_2 * 2u + 1u) * 4u, _3.y);
}

int64_t tint_abs_i64(int64_t x) {
  return max(x, int64_t(0ull - uint64_t(x)));
}

uint64_t2 tint_select_vec2u64(uint64_t2 f, uint64_t2 t, bool2 condition) {
  return uint64_t2(condition.x ? t.x : f.x, condition.y ? t.y : f.y);
}

[numthreads(1, 1, 1)] void main() {
  put((uint64_t(In.Load(0u)) | uint64_t(In.Load(4u)) << 32u) + (uint64_t(In.Load(8u)) | uint64_t(In.Load(12u)) << 32u));
  put((uint64_t(In.Load(0u)) | uint64_t(In.Load(4u)) << 32u) * (uint64_t(In.Load(8u)) | uint64_t(In.Load(12u)) << 32u));
  put((uint64_t(In.Load(0u)) | uint64_t(In.Load(4u)) << 32u) / (uint64_t(In.Load(8u)) | uint64_t(In.Load(12u)) << 32u));
  put((uint64_t(In.Load(0u)) | uint64_t(In.Load(4u)) << 32u) % (uint64_t(In.Load(8u)) | uint64_t(In.Load(12u)) << 32u));
  int64_t s = int64_t(uint64_t(In.Load(0u)) | uint64_t(In.Load(4u)) << 32u);
  put((uint64_t(In.Load(8u)) | uint64_t(In.Load(12u)) << 32u) << In.Load(16u));
  put((uint64_t(In.Load(0u)) | uint64_t(In.Load(4u)) << 32u) >> In.Load(16u));
  put(uint64_t(s >> In.Load(16u)));
  put(uint64_t(s / int64_t(uint64_t(In.Load(8u)) | uint64_t(In.Load(12u)) << 32u)));
  put(uint64_t(tint_abs_i64(s)));
  put(uint64_t(min(s, -1ll)));
  put(uint64_t(clamp(s, -1ll, 1ll)));
  put(uint64_t(int64_t(uint64_t(s) + 9223372036854775808ull)));
  put(uint64_t(asint(In.Load(20u))));
  put(uint64_t(uint(asint(In.Load(20u)))));
  put(uint64_t(asint(asuint(int((uint64_t(In.Load(0u)) | uint64_t(In.Load(4u)) << 32u) >> 8u | 128ull)) << 24u) >> 24u));
  put(uint64_t(float(In.Load(16u)) * 1073741800.0f));
  uint64_t2 pair = uint64_t2(uint64_t(In.Load(0u)) | uint64_t(In.Load(4u)) << 32u, uint64_t(In.Load(8u)) | uint64_t(In.Load(12u)) << 32u);
  put(uint64_t(uint((uint64_t(In.Load(0u)) | uint64_t(In.Load(4u)) << 32u) > (uint64_t(In.Load(8u)) | uint64_t(In.Load(12u)) << 32u)) + 2u * uint(s > int64_t(uint64_t(In.Load(8u)) | uint64_t(In.Load(12u)) << 32u))));
  put(tint_select_vec2u64(pair, pair.yx, pair > pair.yx).x);
  uint64_t _1 = uint64_t(In.Load(0u)) | uint64_t(In.Load(4u)) << 32u;
  uint2 _2 = uint2(uint(_1), uint(_1 >> 32u)).yx;
  put(uint64_t(_2.x) | uint64_t(_2.y) << 32u);
  uint64_t _3 = uint64_t(In.Load(0u)) | uint64_t(In.Load(4u)) << 32u;
  uint2 _4 = uint2(uint(_3), uint(_3 >> 32u));
  uint _5 = _4.x;
  uint _6 = _4.y;
  uint4 _7 = uint4(_5 & 65535u, _5 >> 16u & 65535u, _6 & 65535u, _6 >> 16u & 65535u).wzyx;
  put(uint64_t(_7.x | _7.y << 16u) | uint64_t(_7.z | _7.w << 16u) << 32u);
}
