#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Results_1 {
  uint sum;
  uint flag;
  uint seen;
  uint flipped;
  uint4 parts;
  tint_array<uint, 3> fenced;
};
static_assert(sizeof(Results_1) == 48, "layout");
static_assert(__builtin_offsetof(Results_1, flag) == 4, "layout");
static_assert(__builtin_offsetof(Results_1, seen) == 8, "layout");
static_assert(__builtin_offsetof(Results_1, flipped) == 12, "layout");
static_assert(__builtin_offsetof(Results_1, parts) == 16, "layout");
static_assert(__builtin_offsetof(Results_1, fenced) == 32, "layout");

[[max_total_threads_per_threadgroup(4)]] kernel void main_(
    uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]],
    device Results_1& Results [[buffer(0)]],
    threadgroup tint_array<uint, 4>& cells [[threadgroup(0)]]) {
  cells.elements[gl_LocalInvocationIndex] = 0u;
  metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  uint own = gl_LocalInvocationIndex;
  cells.elements[own] = own + 1u;
  metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  metal::atomic_fetch_add_explicit(reinterpret_cast<device metal::atomic_uint*>(&Results.sum), cells.elements[3u - own], metal::memory_order_relaxed);
  if (own == 0u) {
    Results.parts = uint4(1u, 2u, 3u, 4u);
    metal::atomic_fetch_add_explicit(&reinterpret_cast<device metal::atomic_uint*>(&Results.parts)[1u], 10u, metal::memory_order_relaxed);
    metal::atomic_store_explicit(reinterpret_cast<device metal::atomic_uint*>(&Results.flag), 7u, metal::memory_order_relaxed);
    metal::atomic_fetch_or_explicit(reinterpret_cast<device metal::atomic_uint*>(&Results.seen), 5u, metal::memory_order_relaxed);
    metal::atomic_fetch_xor_explicit(reinterpret_cast<device metal::atomic_uint*>(&Results.flipped), 6u, metal::memory_order_relaxed);
    Results.fenced.elements[0] = 9u;
  }
  metal::atomic_thread_fence(metal::mem_flags::mem_device, metal::memory_order_seq_cst, metal::thread_scope_device);
  metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  if (own == 3u) {
    Results.fenced.elements[1] = metal::atomic_load_explicit(reinterpret_cast<device metal::atomic_uint*>(&Results.flag), metal::memory_order_relaxed) - 1u;
    uint _1 = metal::atomic_load_explicit(reinterpret_cast<threadgroup metal::atomic_uint*>(&cells.elements[1]), metal::memory_order_relaxed);
    metal::atomic_thread_fence(metal::mem_flags::mem_threadgroup, metal::memory_order_seq_cst, metal::thread_scope_threadgroup);
    Results.fenced.elements[2] = _1;
  }
}
