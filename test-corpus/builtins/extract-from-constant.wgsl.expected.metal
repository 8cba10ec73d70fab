#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<int, 4>& out [[buffer(0)]],
    const device tint_array<uint, 64>& n [[buffer(1)]]) {
  uint _1 = metal::min(n.elements[0], 32u);
  out.elements[0] = metal::extract_bits(1826851419, _1, metal::min(n.elements[40], 32u - _1));
  uint _2 = metal::min(n.elements[1], 32u);
  out.elements[1] = metal::extract_bits(-1, _2, metal::min(n.elements[31], 32u - _2));
  uint _3 = metal::min(n.elements[13], 32u);
  out.elements[2] = int(metal::extract_bits(1826816000u, _3, metal::min(n.elements[19], 32u - _3)));
  uint _4 = metal::min(n.elements[32], 32u);
  out.elements[3] = metal::extract_bits(-1, _4, metal::min(n.elements[5], 32u - _4));
}
