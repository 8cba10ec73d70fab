#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 1>& Out [[buffer(0)]],
    const device tint_array<uint, 1>& In [[buffer(1)]]) {
  metal::atomic_fetch_and_explicit(reinterpret_cast<device metal::atomic_uint*>(&Out.elements[0]), 4294967040u, metal::memory_order_relaxed);
  metal::atomic_fetch_or_explicit(reinterpret_cast<device metal::atomic_uint*>(&Out.elements[0]), ((((In.elements[0] >> 0u) & 255u) + 2u) & 255u) << 0u, metal::memory_order_relaxed);
  metal::atomic_fetch_and_explicit(reinterpret_cast<device metal::atomic_uint*>(&Out.elements[0]), 4294902015u, metal::memory_order_relaxed);
  metal::atomic_fetch_or_explicit(reinterpret_cast<device metal::atomic_uint*>(&Out.elements[0]), (uint(as_type<int>((0u - as_type<uint>(as_type<int>(as_type<uint>(int(In.elements[0] >> 8u)) << 24u) >> 24u)) << 24u) >> 24u) & 255u) << 8u, metal::memory_order_relaxed);
  metal::atomic_fetch_and_explicit(reinterpret_cast<device metal::atomic_uint*>(&Out.elements[0]), 65535u, metal::memory_order_relaxed);
  metal::atomic_fetch_or_explicit(reinterpret_cast<device metal::atomic_uint*>(&Out.elements[0]), (uint(as_type<int>((2u * as_type<uint>(as_type<int>(as_type<uint>(int(In.elements[0] >> 16u)) << 16u) >> 16u)) << 16u) >> 16u) & 65535u) << 16u, metal::memory_order_relaxed);
}
