#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(4)]] kernel void main_(
    uint index [[thread_index_in_threadgroup]],
    device tint_array<uint, 8>& data [[buffer(0)]]) {
  data.elements[index] = index + 1u;
  metal::threadgroup_barrier(metal::mem_flags::mem_device);
  data.elements[index + 4u] = data.elements[(index + 1u) % 4u];
}
