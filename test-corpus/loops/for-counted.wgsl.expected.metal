#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 16>& inp [[buffer(1)]]) {
  for (uint i = 0u; i < 4u; i++) {
    out.elements[i] = i * i;
  }
  for (int i = 10; i > 0; i -= 2) {
    out.elements[4] += uint(i);
  }
  for (uint i = inp.elements[2]; i < inp.elements[7]; i++) {
    out.elements[5] += i;
  }
  for (uint bit = 1u; bit <= 32u; bit <<= 1u) {
    out.elements[6] |= bit;
  }
}
