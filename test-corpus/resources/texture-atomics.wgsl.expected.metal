#include <metal_stdlib>

[[max_total_threads_per_threadgroup(64)]] kernel void main_(
    uint3 id [[thread_position_in_grid]],
    metal::texture2d<uint, metal::access::read_write> counts [[texture(0)]],
    metal::texture2d_array<int, metal::access::read_write> nearest [[texture(1)]]) {
  counts.atomic_fetch_add(id.xy / 2u, uint4(1u)).x;
  nearest.atomic_fetch_min(uint2(int2(0)), id.z, int4(as_type<int>(0u - as_type<uint>(int(id.x))))).x;
}
