#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct _atomic_compare_exchange_result_u32 {
  uint old_value;
  bool exchanged;
};

struct _atomic_compare_exchange_result_i32 {
  int old_value;
  bool exchanged;
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 5>& Mixed [[buffer(0)]]) {
  metal::atomic_fetch_and_explicit(reinterpret_cast<device metal::atomic_uint*>(&Mixed.elements[0]), 4294967040u, metal::memory_order_relaxed);
  metal::atomic_fetch_or_explicit(reinterpret_cast<device metal::atomic_uint*>(&Mixed.elements[0]), 1u, metal::memory_order_relaxed);
  metal::atomic_fetch_and_explicit(reinterpret_cast<device metal::atomic_uint*>(&Mixed.elements[0]), 4294902015u, metal::memory_order_relaxed);
  metal::atomic_fetch_or_explicit(reinterpret_cast<device metal::atomic_uint*>(&Mixed.elements[0]), 512u, metal::memory_order_relaxed);
  metal::atomic_store_explicit(reinterpret_cast<device metal::atomic_uint*>(&Mixed.elements[1]), 4294967291u, metal::memory_order_relaxed);
  Mixed.elements[2] = 3u;
  uint _1;
  while (true) {
    uint found = 3u;
    bool exchanged = metal::atomic_compare_exchange_weak_explicit(reinterpret_cast<device metal::atomic_uint*>(&Mixed.elements[2]), &found, 8u, metal::memory_order_relaxed, metal::memory_order_relaxed);
    uint _2 = found;
    if (exchanged || _2 != 3u) {
      _1 = _2;
      break;
    }
  }
  uint _3 = _atomic_compare_exchange_result_u32{_1, _1 == 3u}.old_value;
  Mixed.elements[3] = as_type<uint>(_atomic_compare_exchange_result_i32{as_type<int>(_3), _3 == 3u}.old_value);
  uint _4;
  while (true) {
    uint found = 0u;
    bool exchanged = metal::atomic_compare_exchange_weak_explicit(reinterpret_cast<device metal::atomic_uint*>(&Mixed.elements[1]), &found, 1u, metal::memory_order_relaxed, metal::memory_order_relaxed);
    uint _5 = found;
    if (exchanged || _5 != 0u) {
      _4 = _5;
      break;
    }
  }
  uint _6 = _atomic_compare_exchange_result_u32{_4, _4 == 0u}.old_value;
  Mixed.elements[4] = as_type<uint>(_atomic_compare_exchange_result_i32{as_type<int>(_6), _6 == 0u}.old_value);
}
