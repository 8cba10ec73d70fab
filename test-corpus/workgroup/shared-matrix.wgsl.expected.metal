#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(4)]] kernel void main_(
    uint i [[thread_index_in_threadgroup]],
    device tint_array<float, 4>& results [[buffer(0)]],
    threadgroup metal::float4x2& points [[threadgroup(0)]]) {
  if (i < 1u) {
    points = metal::float4x2(0.0f);
  }
  metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  if (i == 0u) {
    points = metal::float4x2(float2(1.0f, 2.0f), float2(3.0f, 4.0f), float2(5.0f, 6.0f), float2(7.0f, 0.0f));
  }
  metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  results.elements[i] = points[i][i % 2u];
}
