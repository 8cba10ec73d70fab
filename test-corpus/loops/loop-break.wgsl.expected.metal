#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 16>& inp [[buffer(1)]]) {
  uint sum = 0u;
  uint i = 0u;
  while (true) {
    sum += i;
    i++;
    if (i == inp.elements[5]) {
      break;
    }
    out.elements[1] = i + 1u;
  }
  out.elements[0] = sum;
}
