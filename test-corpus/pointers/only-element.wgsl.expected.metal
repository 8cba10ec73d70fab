#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    uint own [[thread_index_in_threadgroup]],
    device metal::packed_int3& result [[buffer(0)]]) {
  tint_array<int3, 1> vectors = tint_array<int3, 1>{};
  vectors.elements[own].z = 1;
  vectors.elements[own].y = 2;
  result = metal::packed_int3(vectors.elements[0]);
}
