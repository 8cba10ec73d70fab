#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

uint pick(bool first) {
  if (first) {
    return 1u;
  } else {
    return 2u;
  }
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 16>& inp [[buffer(1)]]) {
  out.elements[0] = pick(inp.elements[0] == 1u);
  out.elements[1] = 1u;
}
