#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Pair {
  tint_array<uint, 2> halves;
};
static_assert(sizeof(Pair) == 8, "layout");

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 3>& out [[buffer(0)]],
    const device uint& one [[buffer(1)]],
    threadgroup uint2& zeroed [[threadgroup(0)]],
    threadgroup Pair& pair [[threadgroup(1)]]) {
  zeroed = uint2(0u);
  for (uint i = 0u; i < 2u; i++) {
    pair.halves.elements[i] = 0u;
  }
  pair.halves = tint_array<uint, 2>{{5u, 6u}};
  out = tint_array<uint, 3>{{zeroed[metal::min(one, 1u)], pair.halves.elements[metal::min(one, 1u)], zeroed.x}};
}
