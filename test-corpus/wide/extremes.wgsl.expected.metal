#include <metal_stdlib>

struct Extremes {
  metal::atomic_ulong greatest;
  metal::atomic_ulong least;
};
static_assert(sizeof(Extremes) == 16, "layout");
static_assert(__builtin_offsetof(Extremes, least) == 8, "layout");

[[max_total_threads_per_threadgroup(4)]] kernel void main_(
    uint id [[thread_index_in_threadgroup]],
    device Extremes& extremes [[buffer(0)]]) {
  ulong key = (ulong(id) << 32u) | ulong(10u - id);
  metal::atomic_max_explicit(&extremes.greatest, key, metal::memory_order_relaxed);
  metal::atomic_min_explicit(&extremes.least, key, metal::memory_order_relaxed);
}
