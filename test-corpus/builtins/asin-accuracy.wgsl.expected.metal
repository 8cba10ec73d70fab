#include <metal_stdlib>

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device uint4& out [[buffer(0)]],
    const device float4& sines [[buffer(1)]]) {
  out = uint4(metal::abs(metal::asin(sines) - float4(0.4945202f, -0.40502635f, 1.5707964f, -1.5707964f)) < float4(0.00012f));
}
