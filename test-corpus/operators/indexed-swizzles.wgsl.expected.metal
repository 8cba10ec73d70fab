#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Input {
  uint4 numbers;
  uint index;
};
static_assert(sizeof(Input) == 32, "layout");
static_assert(__builtin_offsetof(Input, index) == 16, "layout");

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 5>& out [[buffer(0)]],
    const device Input& input [[buffer(1)]]) {
  uint i = input.index;
  uint4 copy = input.numbers;
  out.elements[0] = copy.zw[metal::min(i, 1u)];
  out.elements[1] = input.numbers[metal::min(uint3(3u, 2u, 1u)[metal::min(i, 2u)], 3u)];
  out.elements[2] = copy.zw[metal::min(i, 1u)];
  out.elements[3] = copy.wzyx.xy[metal::min(i, 1u)];
  out.elements[4] = (copy.zy + 1u)[metal::min(i, 1u)];
}
