#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(2)]] kernel void main_(
    uint own [[thread_index_in_threadgroup]],
    device tint_array<uint, 2>& out [[buffer(0)]],
    constant tint_array<uint4, 2>& rows [[buffer(1)]]) {
  uint value = rows.elements[own].x;
  if (own == 9u) {
    value = rows.elements[own].y;
  }
  uint bounded = metal::min(value, 3u);
  if (bounded == 9u) {
    value = rows.elements[0][bounded];
  }
  out.elements[own] = value;
}
