#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

uint tint_rem_u32(uint a, uint b) {
  uint divisor = metal::select(b, 1u, b == 0u);
  return a % divisor;
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 16>& inp [[buffer(1)]]) {
  uint a = inp.elements[1];
  uint b = inp.elements[2];
  uint c = inp.elements[3];
  for (uint i = 0u; i < inp.elements[5]; i++) {
    uint first = a;
    a = b;
    b = c;
    c = first;
  }
  out.elements[0] = a;
  out.elements[1] = b;
  out.elements[2] = c;
  uint x = 6u * inp.elements[8];
  uint y = 2u * inp.elements[9];
  while (y != 0u) {
    uint rest = tint_rem_u32(x, y);
    x = y;
    y = rest;
  }
  out.elements[3] = x;
}
