#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<float4, 2>& out [[buffer(0)]],
    constant tint_array<metal::float2x4, 1>& bones [[buffer(1)]]) {
  tint_array<metal::float2x4, 1> copy = bones;
  out.elements[0] = copy.elements[0][1];
  out.elements[1] = copy.elements[0][0];
}
