#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 16>& inp [[buffer(1)]]) {
  for (uint i = 0u; i < inp.elements[4]; i++) {
    switch (i) {
      default: {
        if (i == 1u) {
          continue;
        }
        if (i == 2u) {
          break;
        }
        out.elements[0]++;
        break;
      }
    }
    out.elements[1]++;
  }
}
