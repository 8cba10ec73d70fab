#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

uint pick(uint2 pair, uint i) {
  return pair[metal::min(i, 1u)];
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 5>& out [[buffer(0)]],
    constant uint4& fixed [[buffer(1)]],
    const device uint4& stored [[buffer(2)]]) {
  uint i = out.elements[0] + 1u;
  out.elements[0] = i;
  uint2 named = fixed.zw;
  out.elements[1] = named[metal::min(i, 1u)];
  uint2 variable = fixed.xy;
  out.elements[2] = variable[metal::min(i, 1u)];
  out.elements[3] = pick(fixed.xz, i);
  uint4 copy = stored;
  out.elements[4] = copy.zw[metal::min(i, 1u)];
}
