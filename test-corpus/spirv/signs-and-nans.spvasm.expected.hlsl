RWByteAddressBuffer result : register(u0, space0);

uint result_size() {
  uint _0 = 0u;
  result.GetDimensions(_0);
  return _0;
}

[numthreads(1, 1, 1)] void main() {
  uint _1 = min(1u, result_size() / 4u - 1u);
  uint _2 = min(2u, result_size() / 4u - 1u);
  uint _3 = min(3u, result_size() / 4u - 1u);
  uint _4 = result.Load(0u);
  uint _5 = result.Load(_1 * 4u);
  uint _6 = result.Load(_2 * 4u);
  result.Store(0u, asuint(asint(_4) / asint(_5)));
  int _7 = asint(_5);
  uint _8 = _4 - asuint(asint(_4) / _7) * _5;
  int _9 = asint(_8);
  result.Store(_1 * 4u, asuint((_9 ^ _7) < 0 && _9 != 0 ? asint(_8 + _5) : _9));
  result.Store(_2 * 4u, asuint(asint(_4) >> 1u));
  uint old;
  result.InterlockedMin(_3 * 4u, _4, old);
  int _10 = asint(_4);
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  uint _11 = 0u;
  uint _12;
  while (true) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    uint old_1;
    result.InterlockedCompareExchange(_3 * 4u, _11, asuint(min(asint(_11), _10)), old_1);
    uint _13 = old_1;
    if (_13 == _11 || laps_left == 0u) {
      _12 = _13;
      break;
    }
    _11 = _13;
  }
  result.Store(min(4u, result_size() / 4u - 1u) * 4u, _12);
  float _14 = asfloat(_6);
  float _15 = float(_5);
  result.Store(min(5u, result_size() / 4u - 1u) * 4u, _14 < _15 || (_6 & 2147483647u) > 2139095040u || (asuint(_15) & 2147483647u) > 2139095040u ? 1u : 0u);
  result.Store(min(6u, result_size() / 4u - 1u) * 4u, !(_14 == _15 || (_6 & 2147483647u) > 2139095040u || (asuint(_15) & 2147483647u) > 2139095040u) ? 1u : 0u);
  result.Store(min(7u, result_size() / 4u - 1u) * 4u, asuint((_6 & 2147483647u) > 2139095040u ? _15 : (asuint(_15) & 2147483647u) > 2139095040u ? _14 : min(_14, _15)));
  uint _16 = _4 & 65535u;
  uint _17 = _4 >> 16u;
  uint _18 = _5 & 65535u;
  uint _19 = _5 >> 16u;
  uint _20 = _17 * _18 + (_16 * _18 >> 16u);
  result.Store(min(8u, result_size() / 4u - 1u) * 4u, _17 * _19 + ((_20 >> 16u) + (_16 * _19 + (_20 & 65535u) >> 16u)) - (_4 >> 31u) * _5 - (_5 >> 31u) * _4);
  result.Store(min(9u, result_size() / 4u - 1u) * 4u, _15 < asfloat(0x7f800000u) ? 1u : 0u);
}
