#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(2)]] kernel void main_(
    uint lane [[thread_index_in_threadgroup]],
    device tint_array<uint, 4>& out [[buffer(0)]],
    constant uint4& limits [[buffer(1)]]) {
  uint total = 0u;
  for (uint i = lane; i < lane * lane; i++) {
    for (uint j = 0u; j < limits.x; j++) {
      total += limits.y;
    }
    out.elements[lane + 2u] = total;
  }
  if (lane > 0u) {
    for (uint j = 0u; j < limits.x; j++) {
      total += limits.y;
    }
    out.elements[lane] = total;
  }
}
