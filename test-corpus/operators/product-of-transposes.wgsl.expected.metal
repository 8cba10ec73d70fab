#include <metal_stdlib>

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device float4& out [[buffer(0)]],
    const device metal::float2x4& given [[buffer(1)]]) {
  metal::half4x4 twice = metal::half4x4(half4(2.0h, 0.0h, 0.0h, 0.0h), half4(0.0h, 2.0h, 0.0h, 0.0h), half4(0.0h, 0.0h, 2.0h, 0.0h), half4(0.0h, 0.0h, 0.0h, 2.0h)) * half(given[0].x);
  metal::half4x2 product = metal::transpose(metal::half2x4(given)) * metal::transpose(twice);
  out = float4(half4(product[0].x, product[2].x, product[3]));
}
