#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device metal::packed_float3& column [[buffer(0)]],
    constant tint_array<tint_array<metal::float2x3, 1>, 1>& grid [[buffer(1)]]) {
  column = metal::packed_float3(grid.elements[0].elements[0][1]);
}
