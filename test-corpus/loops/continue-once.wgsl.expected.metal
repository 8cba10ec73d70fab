#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 16>& inp [[buffer(1)]]) {
  for (uint i = 0u; i < inp.elements[10]; i++) {
    if (i % 2u == 0u) {
      continue;
    }
    out.elements[0] += i;
  }
  uint j = 0u;
  while (j < inp.elements[5]) {
    j++;
    if (j == 3u) {
      continue;
    }
    out.elements[1] += j;
  }
}
