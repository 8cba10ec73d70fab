#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct TintHostValues {
  uint tint_size_0_0;
};
static_assert(sizeof(TintHostValues) == 4, "layout");

[[max_total_threads_per_threadgroup(8)]] kernel void main_(
    uint i [[thread_index_in_threadgroup]],
    device half* out [[buffer(0)]],
    constant TintHostValues& tint_host_values [[buffer(1)]],
    threadgroup tint_array<half, 6000>& tile [[threadgroup(0)]]) {
  for (uint i_1 = i; i_1 < 6000u; i_1 += 8u) {
    tile.elements[i_1] = 0.0h;
  }
  metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  uint _1 = 5990u + i;
  tile.elements[_1] += half(i);
  metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  out[metal::min(i, tint_host_values.tint_size_0_0 / 2u - 1u)] = tile.elements[5997u - i];
}
