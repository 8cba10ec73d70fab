#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device int4& out [[buffer(0)]],
    const device tint_array<uint, 8>& inp [[buffer(1)]]) {
  int4 _1 = int4(metal::clamp(-float4(uint4(inp.elements[1], inp.elements[2], inp.elements[4], inp.elements[5])), float4(-2147483600.0f), float4(2147483500.0f)));
  out = as_type<int4>(uint4(31u) - as_type<uint4>(metal::clz(_1 ^ (_1 >> uint4(31u)))));
}
