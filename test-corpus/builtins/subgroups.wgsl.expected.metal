#include <metal_stdlib>

struct TintHostValues {
  uint tint_size_0_0;
};
static_assert(sizeof(TintHostValues) == 4, "layout");

[[max_total_threads_per_threadgroup(64)]] kernel void main_(
    uint index [[thread_index_in_threadgroup]],
    device int* values [[buffer(0)]],
    constant TintHostValues& tint_host_values [[buffer(1)]]) {
  int value = values[metal::min(index, tint_host_values.tint_size_0_0 / 4u - 1u)];
  int sums = as_type<int>(metal::simd_sum(as_type<uint>(value)) + metal::simd_prefix_exclusive_product(as_type<uint>(value)));
  int moved = as_type<int>(as_type<uint>(metal::simd_shuffle(value, ushort(value))) + as_type<uint>(metal::simd_shuffle_up(value, ushort(1u))) + as_type<uint>(metal::simd_broadcast(value, ushort(3))));
  int across = as_type<int>(as_type<uint>(metal::quad_shuffle_xor(value, ushort(1u))) + as_type<uint>(metal::quad_shuffle_xor(value, ushort(2u))) + as_type<uint>(metal::quad_broadcast(value, ushort(2))));
  bool _1 = metal::simd_is_first();
  if (metal::simd_any(value > 0) && _1) {
    values[metal::min(index, tint_host_values.tint_size_0_0 / 4u - 1u)] = as_type<int>(as_type<uint>(sums) + as_type<uint>(moved) + as_type<uint>(across));
  }
}
