#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(3)]] kernel void main_(
    uint own [[thread_index_in_threadgroup]],
    device tint_array<long, 3>& numbers [[buffer(0)]]) {
  numbers.elements[own] = metal::clamp(numbers.elements[own], -1l, 1l);
}
