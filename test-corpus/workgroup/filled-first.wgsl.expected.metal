#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(4)]] kernel void main_(
    uint own [[thread_index_in_threadgroup]],
    device tint_array<uint, 4>& result [[buffer(0)]],
    threadgroup tint_array<uint, 4>& filled [[threadgroup(0)]],
    threadgroup tint_array<uint, 5>& partly [[threadgroup(1)]]) {
  for (uint i = own; i < 5u; i += 4u) {
    partly.elements[i] = 0u;
  }
  metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  filled.elements[own] = (own + 1u) * 10u;
  partly.elements[own] = own;
  metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  result.elements[own] = filled.elements[3u - own] + partly.elements[own] + partly.elements[4];
}
