#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Plain {
  uint value;
};
static_assert(sizeof(Plain) == 4, "layout");

struct Tight {
  tint_array<uint, 4> values;
};
static_assert(sizeof(Tight) == 16, "layout");

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device Plain* plain_1 [[buffer(0)]],
    device Plain* plain_2 [[buffer(1)]],
    constant Tight* tight_1 [[buffer(2)]],
    constant Tight* tight_2 [[buffer(3)]]) {
  tint_array<device Plain*, 2> plain = {{plain_1, plain_2}};
  tint_array<constant Tight*, 2> tight = {{tight_1, tight_2}};
  (*plain.elements[1]).value = (*tight.elements[1]).values.elements[metal::min((*plain.elements[0]).value, 3u)];
}
