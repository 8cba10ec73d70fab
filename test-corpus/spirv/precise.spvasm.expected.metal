#include <metal_stdlib>

#pragma METAL fp math_mode(safe)
#pragma METAL fp contract(off)

struct Numbers {
  float at[1];
};
static_assert(sizeof(Numbers) == 4, "layout");

struct TintHostValues {
  uint tint_size_0_0;
};
static_assert(sizeof(TintHostValues) == 4, "layout");

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device Numbers& numbers [[buffer(0)]],
    constant TintHostValues& tint_host_values [[buffer(1)]]) {
  float _1 = numbers.at[0];
  float _2 = numbers.at[metal::min(1u, tint_host_values.tint_size_0_0 / 4u - 1u)];
  float _3 = numbers.at[metal::min(2u, tint_host_values.tint_size_0_0 / 4u - 1u)];
  float _4 = _1 + _2;
  numbers.at[metal::min(3u, tint_host_values.tint_size_0_0 / 4u - 1u)] = _4 - _1;
  float2 _5 = float2(_1);
  float2 _6 = _5 + float2(_2, _3) - _5;
  numbers.at[metal::min(4u, tint_host_values.tint_size_0_0 / 4u - 1u)] = _6.x;
  numbers.at[metal::min(5u, tint_host_values.tint_size_0_0 / 4u - 1u)] = _6.y;
}
