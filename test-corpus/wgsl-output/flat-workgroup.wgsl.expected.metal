#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

uint tint_dot_vec3u32(uint3 a, uint3 b) {
  uint3 products = a * b;
  return products.x + products.y + products.z;
}

[[max_total_threads_per_threadgroup(8)]] kernel void main_(
    uint3 at [[thread_position_in_grid]],
    uint3 within [[thread_position_in_threadgroup]],
    uint3 group [[threadgroup_position_in_grid]],
    uint lane [[thread_index_in_simdgroup]],
    device tint_array<uint, 16>& out [[buffer(0)]]) {
  if (metal::simd_is_first() == (lane == 0u)) {
    out.elements[metal::min(tint_dot_vec3u32(within, uint3(1u, 2u, 4u)) + 8u * group.y, 15u)] = tint_dot_vec3u32(at, uint3(1u, 10u, 100u));
  }
}
