#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct TintHostValues {
  uint tint_size_0_1;
};
static_assert(sizeof(TintHostValues) == 4, "layout");

[[max_total_threads_per_threadgroup(64)]] kernel void main_(
    uint3 id [[thread_position_in_grid]],
    uint lane [[thread_index_in_threadgroup]],
    device tint_array<metal::atomic_uint, 9>& bins [[buffer(0)]],
    const device uint* samples [[buffer(1)]],
    constant TintHostValues& tint_host_values [[buffer(2)]],
    threadgroup tint_array<metal::atomic_uint, 9>& local_bins [[threadgroup(0)]]) {
  if (lane < 9u) {
    metal::atomic_store_explicit(&local_bins.elements[lane], 0u, metal::memory_order_relaxed);
  }
  metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  if (id.x < tint_host_values.tint_size_0_1 / 4u) {
    metal::atomic_fetch_add_explicit(&local_bins.elements[metal::min(metal::popcount(samples[id.x]), 8u)], 1u, metal::memory_order_relaxed);
  }
  metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  if (lane < 9u) {
    metal::atomic_fetch_add_explicit(&bins.elements[lane], metal::atomic_load_explicit(&local_bins.elements[lane], metal::memory_order_relaxed), metal::memory_order_relaxed);
  }
}
