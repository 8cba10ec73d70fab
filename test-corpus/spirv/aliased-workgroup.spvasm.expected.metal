#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct S {
  uint2 m0;
};
static_assert(sizeof(S) == 8, "layout");

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device S& result [[buffer(0)]],
    threadgroup tint_array<uint, 4>& words [[threadgroup(0)]]) {
  words.elements[2] = 9u;
  words.elements[3] = 9u;
  words.elements[2] = 1075838976u;
  result.m0 = uint2(words.elements[2], words.elements[3]);
}
