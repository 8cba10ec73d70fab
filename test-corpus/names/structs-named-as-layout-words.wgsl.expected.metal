#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct binding {
  uint index;
};
static_assert(sizeof(binding) == 4, "layout");

struct std430 {
  binding location;
};
static_assert(sizeof(std430) == 4, "layout");

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<std430, 2>& out [[buffer(0)]]) {
  out.elements[0] = std430{binding{4u}};
}
