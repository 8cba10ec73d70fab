#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct S {
  tint_array<uint, 2> m0;
};
static_assert(sizeof(S) == 8, "layout");

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device S& out [[buffer(0)]]) {
  uint _1 = out.m0.elements[0];
  out.m0.elements[0] = 1u;
  uint _2 = _1 + 2u;
  if (_2 >= 2u) {
    return;
  }
  out.m0.elements[_2] = 2u;
}
