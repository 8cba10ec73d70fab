RWByteAddressBuffer S : register(u0, space0);
RWByteAddressBuffer S_1 : register(u1, space0);

uint S_size() {
  uint _0 = 0u;
  S.GetDimensions(_0);
  return _0;
}

uint S_2_size() {
  uint _0 = 0u;
  S_1.GetDimensions(_0);
  return _0;
}

[numthreads(1, 1, 1)] void main() {
  uint _1 = S_1.Load(0u);
  uint _2 = S_1.Load(min(1u, S_2_size() / 4u - 1u) * 4u);
  uint _3 = S_1.Load(min(2u, S_2_size() / 4u - 1u) * 4u);
  uint2 _4 = uint2(_1, _2);
  uint64_t _5 = uint64_t(_4.x) | uint64_t(_4.y) << 32u;
  uint _6;
  switch (_5 == 4294967301ull ? 2u : _5 == 5ull ? 1u : 0u) {
    case 1u: {
      _6 = 10u;
      break;
    }
    case 2u: {
      _6 = 20u;
      break;
    }
    default: {
      _6 = _2;
      break;
    }
  }
  uint _7;
  switch (asint(_3 << 24u) >> 24u) {
    case -2: {
      _7 = 30u;
      break;
    }
    default: {
      _7 = _2;
      break;
    }
  }
  uint64_t _8 = uint64_t(_1);
  uint64_t _9 = _8 * 9223372036854775808ull;
  uint64_t _10 = _8 & 4294967295ull;
  uint64_t _11 = _8 >> 32u;
  uint64_t _12 = _11 * 0ull + (_10 * 0ull >> 32u);
  S.Store(0u, _6);
  S.Store(min(1u, S_size() / 4u - 1u) * 4u, _7);
  S.Store(min(2u, S_size() / 4u - 1u) * 4u, _2 << uint(_8));
  S.Store(min(3u, S_size() / 4u - 1u) * 4u, 4294967294u);
  S.Store(min(uint(_8), S_size() / 4u - 1u) * 4u, 254u);
  S.Store(min(6u, S_size() / 4u - 1u) * 4u, uint2(uint(_9), uint(_9 >> 32u)).y);
  S.Store(min(7u, S_size() / 4u - 1u) * 4u, uint(_11 * 2147483648ull + ((_12 >> 32u) + (_10 * 2147483648ull + (_12 & 4294967295ull) >> 32u))));
}
