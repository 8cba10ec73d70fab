#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 16>& inp [[buffer(1)]]) {
  uint before;
  for (uint i = 0u; i != inp.elements[8]; out.elements[4]++, out.elements[5] += before, i++) {
    before = i;
    if (i % 2u == 1u) {
      out.elements[0]++;
      continue;
    }
    if (i < 4u) {
      if (i == 0u) {
        out.elements[1]++;
        continue;
      } else {
        out.elements[2]++;
        continue;
      }
    }
    out.elements[3]++;
  }
}
