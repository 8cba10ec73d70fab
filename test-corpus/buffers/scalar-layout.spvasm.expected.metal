#include <metal_stdlib>

struct TintHostValues {
  uint tint_size_0_0;
};
static_assert(sizeof(TintHostValues) == 4, "layout");

struct _atomic_compare_exchange_result_u32 {
  uint old_value;
  bool exchanged;
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device uint* data [[buffer(0)]],
    constant TintHostValues& tint_host_values [[buffer(1)]]) {
  int before = 0;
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
    uint _6 = _atomic_compare_exchange_result_u32{_4, _4 == _1}.old_value;
    if (_6 == _1) {
      _2 = _6;
      break;
    }
    _1 = _6;
  }
  before = as_type<int>(_2);
  uint _7 = metal::min(uint(before), 1u) + 7u;
  uint3 _8 = uint3(data[_7], data[_7 + 2u], data[_7 + 4u]);
  uint _9 = metal::min(uint(before), 1u) * 3u + 1u;
  data[_9] = _8.x;
  data[_9 + 1u] = _8.y;
  data[_9 + 2u] = _8.z;
  uint3 _10 = uint3(data[1], data[2], data[3]);
  data[7] = _10.x;
  data[9] = _10.y;
  data[11] = _10.z;
  data[13] = (tint_host_values.tint_size_0_0 - 52u) / 4u;
}
