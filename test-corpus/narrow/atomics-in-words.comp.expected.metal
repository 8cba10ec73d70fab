#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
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
  Mixed.elements[3] = _1;
  uint _3;
  while (true) {
    uint found = 0u;
    bool exchanged = metal::atomic_compare_exchange_weak_explicit(reinterpret_cast<device metal::atomic_uint*>(&Mixed.elements[1]), &found, 1u, metal::memory_order_relaxed, metal::memory_order_relaxed);
    uint _4 = found;
    if (exchanged || _4 != 0u) {
      _3 = _4;
      break;
    }
  }
  Mixed.elements[4] = _3;
}
