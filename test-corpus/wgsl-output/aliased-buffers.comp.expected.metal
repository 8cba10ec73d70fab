#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct TintHostValues {
  uint tint_size_0_0;
};
static_assert(sizeof(TintHostValues) == 4, "layout");

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    volatile device tint_array<uint, 2>& Header [[buffer(0)]],
    constant TintHostValues& tint_host_values [[buffer(1)]]) {
  volatile device uint* Words = (volatile device uint*)&Header;
  volatile const device tint_array<uint, 4>& Pairs = (volatile const device tint_array<uint, 4>&)Header;
  Header.elements[0] = Pairs.elements[2] * Pairs.elements[3];
  Header.elements[1] = 1075838976u;
  metal::atomic_fetch_add_explicit(reinterpret_cast<volatile device metal::atomic_uint*>(&Words[metal::min(4u, tint_host_values.tint_size_0_0 / 4u - 1u)]), 1u, metal::memory_order_relaxed);
  metal::atomic_thread_fence(metal::mem_flags::mem_device, metal::memory_order_seq_cst, metal::thread_scope_device);
  Words[metal::min(uint(as_type<int>(as_type<uint>(int(tint_host_values.tint_size_0_0 / 4u)) - 1u)), tint_host_values.tint_size_0_0 / 4u - 1u)] = Header.elements[1];
}
