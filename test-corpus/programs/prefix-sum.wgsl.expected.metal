#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct TintHostValues {
  uint tint_size_0_0;
  uint tint_size_0_1;
};
static_assert(sizeof(TintHostValues) == 8, "layout");
static_assert(__builtin_offsetof(TintHostValues, tint_size_0_1) == 4, "layout");

[[max_total_threads_per_threadgroup(8)]] kernel void main_(
    uint lane [[thread_index_in_threadgroup]],
    uint3 id [[thread_position_in_grid]],
    device uint* sums [[buffer(0)]],
    const device uint* values [[buffer(1)]],
    constant TintHostValues& tint_host_values [[buffer(2)]],
    threadgroup tint_array<uint, 8>& partial [[threadgroup(0)]]) {
  partial.elements[lane] = 0u;
  metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  partial.elements[lane] = values[metal::min(id.x, tint_host_values.tint_size_0_1 / 4u - 1u)];
  for (uint reach = 1u; reach < 8u; reach *= 2u) {
    metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
    uint addend = 0u;
    if (lane >= reach) {
      addend = partial.elements[metal::min(lane - reach, 7u)];
    }
    metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
    partial.elements[lane] += addend;
  }
  sums[metal::min(id.x, tint_host_values.tint_size_0_0 / 4u - 1u)] = partial.elements[lane];
}
