#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Tally {
  uint count;
  uint plain;
  uint4 lanes;
};
static_assert(sizeof(Tally) == 32, "layout");
static_assert(__builtin_offsetof(Tally, plain) == 4, "layout");
static_assert(__builtin_offsetof(Tally, lanes) == 16, "layout");

struct Results_1 {
  Tally live;
  Tally copy;
  uint sum;
  uint swapped;
};
static_assert(sizeof(Results_1) == 80, "layout");
static_assert(__builtin_offsetof(Results_1, copy) == 32, "layout");
static_assert(__builtin_offsetof(Results_1, sum) == 64, "layout");
static_assert(__builtin_offsetof(Results_1, swapped) == 68, "layout");

void tint_store_Results_Tally(Tally value, device Results_1& Results) {
  Results.copy.count = value.count;
  Results.copy.plain = value.plain;
  Results.copy.lanes = value.lanes;
}

[[max_total_threads_per_threadgroup(4)]] kernel void main_(
    uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]],
    device Results_1& Results [[buffer(0)]],
    threadgroup tint_array<uint, 2>& cells [[threadgroup(0)]]) {
  if (gl_LocalInvocationIndex < 2u) {
    cells.elements[gl_LocalInvocationIndex] = 0u;
  }
  metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  uint id = gl_LocalInvocationIndex;
  if (id == 0u) {
    cells.elements[0] = 0u;
    cells.elements[1] = 0u;
    Results.live.plain = 7u;
  }
  metal::atomic_thread_fence(metal::mem_flags::mem_device, metal::memory_order_seq_cst, metal::thread_scope_device);
  metal::atomic_thread_fence(metal::mem_flags::mem_texture, metal::memory_order_seq_cst, metal::thread_scope_device);
  metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  metal::atomic_fetch_add_explicit(reinterpret_cast<device metal::atomic_uint*>(&Results.live.count), 1u, metal::memory_order_relaxed);
  metal::atomic_fetch_add_explicit(&reinterpret_cast<device metal::atomic_uint*>(&Results.live.lanes)[1u], 2u, metal::memory_order_relaxed);
  metal::atomic_fetch_add_explicit(reinterpret_cast<threadgroup metal::atomic_uint*>(&cells.elements[id & 1u]), id, metal::memory_order_relaxed);
  metal::atomic_thread_fence(metal::mem_flags::mem_device, metal::memory_order_seq_cst, metal::thread_scope_device);
  metal::atomic_thread_fence(metal::mem_flags::mem_texture, metal::memory_order_seq_cst, metal::thread_scope_device);
  metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  if (id == 0u) {
    tint_store_Results_Tally(Results.live, Results);
    Results.sum = cells.elements[0] + cells.elements[1];
    uint _1;
    while (true) {
      uint found = 0u;
      bool exchanged = metal::atomic_compare_exchange_weak_explicit(reinterpret_cast<device metal::atomic_uint*>(&Results.swapped), &found, 0u, metal::memory_order_relaxed, metal::memory_order_relaxed);
      uint _2 = found;
      if (exchanged || _2 != 0u) {
        _1 = _2;
        break;
      }
    }
    Results.swapped = _1;
  }
}
