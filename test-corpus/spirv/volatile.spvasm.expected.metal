#include <metal_stdlib>

struct TintHostValues {
  uint tint_size_0_0;
  uint tint_size_0_1;
};
static_assert(sizeof(TintHostValues) == 8, "layout");
static_assert(__builtin_offsetof(TintHostValues, tint_size_0_1) == 4, "layout");

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    volatile device uint* result [[buffer(0)]],
    volatile const device uint* polled [[buffer(1)]],
    volatile const coherent(device) device uint* twin [[buffer(2)]],
    constant TintHostValues& tint_host_values [[buffer(3)]]) {
  uint _1 = twin[0];
  result[0] = 7u;
  result[metal::min(1u, tint_host_values.tint_size_0_0 / 4u - 1u)] = _1;
  polled[0];
  uint _2 = polled[metal::min(1u, tint_host_values.tint_size_0_1 / 4u - 1u)];
  uint _3 = polled[0];
  result[metal::min(2u, tint_host_values.tint_size_0_0 / 4u - 1u)] = _3 - _2 + polled[0];
}
