#include <metal_stdlib>

struct S {
  uint m0;
};
static_assert(sizeof(S) == 4, "layout");

[[max_total_threads_per_threadgroup(2)]] kernel void main_(
    uint local_invocation_index [[thread_index_in_threadgroup]],
    device S& result [[buffer(0)]],
    threadgroup uint& count [[threadgroup(0)]]) {
  if (local_invocation_index < 1u) {
    count = 0u;
  }
  metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  metal::atomic_fetch_max_explicit(reinterpret_cast<device metal::atomic_uint*>(&result.m0), metal::atomic_fetch_add_explicit(reinterpret_cast<threadgroup metal::atomic_uint*>(&count), 1u, metal::memory_order_relaxed) + 1u, metal::memory_order_relaxed);
}
