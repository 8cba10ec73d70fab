#include <metal_stdlib>

struct TintHostValues {
  uint tint_size_0_0;
};
static_assert(sizeof(TintHostValues) == 4, "layout");

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device uint* data [[buffer(0)]],
    constant TintHostValues& tint_host_values [[buffer(1)]]) {
  uint _1 = 0u;
  uint _2;
  while (true) {
    uint _3 = as_type<uint>(metal::min(as_type<int>(_1), -5));
    uint _4;
    while (true) {
      uint found = _1;
      bool exchanged = metal::atomic_compare_exchange_weak_explicit(reinterpret_cast<device metal::atomic_uint*>(&data[0]), &found, _3, metal::memory_order_relaxed, metal::memory_order_relaxed);
      uint _5 = found;
      if (exchanged || _5 != _1) {
        _4 = _5;
        break;
      }
    }
    if (_4 == _1) {
      _2 = _4;
      break;
    }
    _1 = _4;
  }
  int before = as_type<int>(_2);
  uint _6 = metal::min(uint(before), 1u) + 7u;
  uint3 _7 = uint3(data[_6], data[_6 + 2u], data[_6 + 4u]);
  uint _8 = metal::min(uint(before), 1u) * 3u + 1u;
  data[_8] = _7.x;
  data[_8 + 1u] = _7.y;
  data[_8 + 2u] = _7.z;
  uint3 _9 = uint3(data[1], data[2], data[3]);
  data[7] = _9.x;
  data[9] = _9.y;
  data[11] = _9.z;
  data[13] = (tint_host_values.tint_size_0_0 - 52u) / 4u;
}
