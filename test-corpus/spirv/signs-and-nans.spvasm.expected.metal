#include <metal_stdlib>

struct Words {
  uint words[1];
};
static_assert(sizeof(Words) == 4, "layout");

struct TintHostValues {
  uint tint_size_0_0;
};
static_assert(sizeof(TintHostValues) == 4, "layout");

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device Words& result [[buffer(0)]],
    constant TintHostValues& tint_host_values [[buffer(1)]]) {
  uint _1 = metal::min(1u, tint_host_values.tint_size_0_0 / 4u - 1u);
  uint _2 = metal::min(2u, tint_host_values.tint_size_0_0 / 4u - 1u);
  uint _3 = metal::min(3u, tint_host_values.tint_size_0_0 / 4u - 1u);
  uint _4 = result.words[0];
  uint _5 = result.words[_1];
  uint _6 = result.words[_2];
  result.words[0] = as_type<uint>(as_type<int>(_4) / as_type<int>(_5));
  int _7 = as_type<int>(_5);
  uint _8 = _4 - as_type<uint>(as_type<int>(_4) / _7) * _5;
  int _9 = as_type<int>(_8);
  result.words[_1] = as_type<uint>(metal::select(_9, as_type<int>(_8 + _5), (_9 ^ _7) < 0 && _9 != 0));
  result.words[_2] = as_type<uint>(as_type<int>(_4) >> 1u);
  metal::atomic_fetch_min_explicit(reinterpret_cast<device metal::atomic_uint*>(&result.words[_3]), _4, metal::memory_order_relaxed);
  int _10 = as_type<int>(_4);
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  uint _11 = 0u;
  uint _12;
  while (true) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    uint _13 = as_type<uint>(metal::min(as_type<int>(_11), _10));
    uint _14;
    while (true) {
      uint found = _11;
      bool exchanged = metal::atomic_compare_exchange_weak_explicit(reinterpret_cast<device metal::atomic_uint*>(&result.words[_3]), &found, _13, metal::memory_order_relaxed, metal::memory_order_relaxed);
      uint _15 = found;
      if (exchanged || _15 != _11) {
        _14 = _15;
        break;
      }
    }
    if (_14 == _11 || laps_left == 0u) {
      _12 = _14;
      break;
    }
    _11 = _14;
  }
  result.words[metal::min(4u, tint_host_values.tint_size_0_0 / 4u - 1u)] = _12;
  float _16 = as_type<float>(_6);
  float _17 = float(_5);
  result.words[metal::min(5u, tint_host_values.tint_size_0_0 / 4u - 1u)] = metal::select(0u, 1u, _16 < _17 || (_6 & 2147483647u) > 2139095040u || (as_type<uint>(_17) & 2147483647u) > 2139095040u);
  result.words[metal::min(6u, tint_host_values.tint_size_0_0 / 4u - 1u)] = metal::select(0u, 1u, !(_16 == _17 || (_6 & 2147483647u) > 2139095040u || (as_type<uint>(_17) & 2147483647u) > 2139095040u));
  result.words[metal::min(7u, tint_host_values.tint_size_0_0 / 4u - 1u)] = as_type<uint>(metal::select(metal::select(metal::min(_16, _17), _16, (as_type<uint>(_17) & 2147483647u) > 2139095040u), _17, (_6 & 2147483647u) > 2139095040u));
  uint _18 = _4 & 65535u;
  uint _19 = _4 >> 16u;
  uint _20 = _5 & 65535u;
  uint _21 = _5 >> 16u;
  uint _22 = _19 * _20 + ((_18 * _20) >> 16u);
  result.words[metal::min(8u, tint_host_values.tint_size_0_0 / 4u - 1u)] = _19 * _21 + ((_22 >> 16u) + ((_18 * _21 + (_22 & 65535u)) >> 16u)) - (_4 >> 31u) * _5 - (_5 >> 31u) * _4;
  result.words[metal::min(9u, tint_host_values.tint_size_0_0 / 4u - 1u)] = metal::select(0u, 1u, _17 < as_type<float>(0x7f800000u));
}
