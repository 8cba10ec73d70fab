#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 16>& inp [[buffer(1)]]) {
  uint i = 0u;
  while (i < inp.elements[4]) {
    uint square = i * i;
    uint next = i;
    next++;
    out.elements[0] += square;
    out.elements[1]++;
    i = next;
  }
  out.elements[2] = i;
}
