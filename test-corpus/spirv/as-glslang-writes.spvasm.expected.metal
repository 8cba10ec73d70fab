#include <metal_stdlib>

struct Words {
  uint4 words;
};
static_assert(sizeof(Words) == 16, "layout");

struct S {
  uint m0;
};
static_assert(sizeof(S) == 4, "layout");

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device Words& result [[buffer(0)]],
    device S& given [[buffer(1)]]) {
  uint last = 0u;
  uint _1 = given.m0;
  uint2 sum = uint2(0u, 4u);
  for (uint i = 0u; i < _1; i++) {
    last = i + 1u;
    sum += uint2(i);
  }
  result.words = uint4(sum, last, metal::select(0u, 1u, _1 == 0u || _1 > 1u));
}
