#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(2)]] kernel void main_(
    uint lane [[thread_index_in_threadgroup]],
    device tint_array<uint, 4>& out [[buffer(0)]],
    constant uint4& limits [[buffer(1)]]) {
  for (uint i = lane; i < lane * lane; i++) {
    for (uint j = 0u; j < out.elements[lane]; j++) {
      uint _1 = lane + 2u;
      out.elements[_1] += j;
    }
    uint _2 = lane + 2u;
    out.elements[_2] += limits.y;
  }
}
