#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 4>& out [[buffer(0)]],
    const device tint_array<uint, 3>& field [[buffer(1)]]) {
  out.elements[0] = metal::insert_bits(305419896u, 0u, 0u, metal::min(field.elements[0], 32u));
  uint _1 = metal::min(field.elements[1], 32u);
  out.elements[1] = metal::insert_bits(305419896u, 15u, _1, metal::min(4u, 32u - _1));
  out.elements[2] = metal::insert_bits(8u, 16702650u, 8u, metal::min(field.elements[2], 24u));
  out.elements[3] = uint(metal::insert_bits(int2(1), int2(-1), 8u, metal::min(field.elements[2], 24u)).y);
}
