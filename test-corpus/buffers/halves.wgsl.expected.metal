#include <metal_stdlib>

struct TintHostValues {
  uint tint_size_0_0;
  uint tint_size_0_2;
};
static_assert(sizeof(TintHostValues) == 8, "layout");
static_assert(__builtin_offsetof(TintHostValues, tint_size_0_2) == 4, "layout");

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device half* out [[buffer(0)]],
    constant metal::half2x4& m [[buffer(1)]],
    device uint* bytes [[buffer(2)]],
    constant TintHostValues& tint_host_values [[buffer(3)]]) {
  uint one = uint(metal::clamp(m[0].x, 0.0h, 65504.0h));
  out[0] = m[0][metal::min(one, 3u)];
  out[metal::min(1u, tint_host_values.tint_size_0_0 / 2u - 1u)] = m[0].z;
  half4 column = m[metal::min(one, 1u)];
  out[metal::min(2u, tint_host_values.tint_size_0_0 / 2u - 1u)] = column.x;
  out[metal::min(3u, tint_host_values.tint_size_0_0 / 2u - 1u)] = column.y;
  uint _1 = metal::min(one, tint_host_values.tint_size_0_2 / 2u - 1u);
  uint _2 = _1 >> 1u;
  uint _3 = (_1 & 1u) * 16u;
  metal::atomic_fetch_and_explicit(reinterpret_cast<device metal::atomic_uint*>(&bytes[_2]), ~(65535u << (_3 & 31u)), metal::memory_order_relaxed);
  metal::atomic_fetch_or_explicit(reinterpret_cast<device metal::atomic_uint*>(&bytes[_2]), as_type<uint>(half2(m[0].x, 0.0h)) << (_3 & 31u), metal::memory_order_relaxed);
  bytes[metal::min(4u, metal::max(tint_host_values.tint_size_0_2, 4u) - 4u) / 4u] = as_type<uint>(m[0].zw);
  uint _4 = metal::min(8u, metal::max(tint_host_values.tint_size_0_2, 2u) - 2u) / 2u;
  uint _5 = _4 >> 1u;
  uint _6 = (_4 & 1u) * 16u;
  metal::atomic_fetch_and_explicit(reinterpret_cast<device metal::atomic_uint*>(&bytes[_5]), ~(65535u << (_6 & 31u)), metal::memory_order_relaxed);
  metal::atomic_fetch_or_explicit(reinterpret_cast<device metal::atomic_uint*>(&bytes[_5]), as_type<uint>(half2(m[0].y, 0.0h)) << (_6 & 31u), metal::memory_order_relaxed);
}
