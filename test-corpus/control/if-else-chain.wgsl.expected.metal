#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

bool below(uint value, uint limit, device tint_array<uint, 8>& out) {
  out.elements[4]++;
  return value < limit;
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 16>& inp [[buffer(1)]]) {
  for (uint i = 0u; i < 4u; i++) {
    if (below(i, inp.elements[1], out)) {
      out.elements[i] = 10u;
    } else if (below(i, inp.elements[2], out)) {
      out.elements[i] = 20u;
    } else if (below(i, inp.elements[3], out)) {
      out.elements[i] = 30u;
    } else {
      out.elements[i] = 40u;
    }
  }
}
