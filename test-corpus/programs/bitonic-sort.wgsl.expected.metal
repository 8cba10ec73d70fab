#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct TintHostValues {
  uint tint_size_0_0;
};
static_assert(sizeof(TintHostValues) == 4, "layout");

void order(uint low, uint high, bool ascending, threadgroup tint_array<int, 8>& tile) {
  int2 pair = int2(tile.elements[metal::min(low, 7u)], tile.elements[metal::min(high, 7u)]);
  if (pair.x > pair.y == ascending) {
    tile.elements[metal::min(low, 7u)] = pair.y;
    tile.elements[metal::min(high, 7u)] = pair.x;
  }
}

[[max_total_threads_per_threadgroup(8)]] kernel void main_(
    uint lane [[thread_index_in_threadgroup]],
    device int* keys [[buffer(0)]],
    constant TintHostValues& tint_host_values [[buffer(1)]],
    threadgroup tint_array<int, 8>& tile [[threadgroup(0)]]) {
  tile.elements[lane] = 0;
  metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  tile.elements[lane] = keys[metal::min(lane, tint_host_values.tint_size_0_0 / 4u - 1u)];
  for (uint run = 2u; run <= 8u; run <<= 1u) {
    for (uint gap = run >> 1u; gap > 0u; gap >>= 1u) {
      metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
      uint partner = lane ^ gap;
      if (partner > lane) {
        order(lane, partner, (lane & run) == 0u, tile);
      }
    }
  }
  metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  keys[metal::min(lane, tint_host_values.tint_size_0_0 / 4u - 1u)] = tile.elements[lane];
}
