#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct _atomic_compare_exchange_result_u32 {
  uint old_value;
  bool exchanged;
};

[[max_total_threads_per_threadgroup(4)]] kernel void main_(
    uint index [[thread_index_in_threadgroup]],
    device tint_array<uint, 32>& out [[buffer(0)]],
    threadgroup metal::atomic_uint& counter [[threadgroup(0)]],
    threadgroup metal::atomic_int& balance [[threadgroup(1)]],
    threadgroup uint& total [[threadgroup(2)]]) {
  if (index < 1u) {
    metal::atomic_store_explicit(&counter, 0u, metal::memory_order_relaxed);
    metal::atomic_store_explicit(&balance, 0, metal::memory_order_relaxed);
    total = 0u;
  }
  metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  if (index == 0u) {
    metal::atomic_store_explicit(&counter, 100u, metal::memory_order_relaxed);
  }
  metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  metal::atomic_fetch_sub_explicit(&counter, 2u, metal::memory_order_relaxed);
  metal::atomic_fetch_sub_explicit(&balance, 2, metal::memory_order_relaxed);
  metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  uint _1 = metal::atomic_load_explicit(&counter, metal::memory_order_relaxed);
  metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  uint left = _1;
  if (index == 0u) {
    out.elements[0] = left;
    uint found = 92u;
    bool exchanged = metal::atomic_compare_exchange_weak_explicit(&counter, &found, 7u, metal::memory_order_relaxed, metal::memory_order_relaxed);
    _atomic_compare_exchange_result_u32 first = _atomic_compare_exchange_result_u32{found, exchanged};
    uint found_1 = 92u;
    bool exchanged_1 = metal::atomic_compare_exchange_weak_explicit(&counter, &found_1, 8u, metal::memory_order_relaxed, metal::memory_order_relaxed);
    _atomic_compare_exchange_result_u32 second = _atomic_compare_exchange_result_u32{found_1, exchanged_1};
    out.elements[1] = first.old_value;
    out.elements[2] = uint(first.exchanged);
    out.elements[3] = second.old_value;
    out.elements[4] = uint(second.exchanged);
    out.elements[5] = metal::atomic_load_explicit(&counter, metal::memory_order_relaxed);
    out.elements[6] = uint(metal::atomic_load_explicit(&balance, metal::memory_order_relaxed));
    total = 33u;
  }
  metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  uint _2 = total;
  metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  uint published = _2;
  metal::threadgroup_barrier(metal::mem_flags::mem_device);
  if (index == 3u) {
    out.elements[7] = published + out.elements[5];
  }
}
