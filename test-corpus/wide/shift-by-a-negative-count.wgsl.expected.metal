#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 4>& out [[buffer(0)]],
    constant long& both [[buffer(1)]]) {
  for (uint i = 0u; i < 4u; i++) {
    out.elements[i] = uint(both >> ((0u - i * 32u) & 63u));
  }
}
