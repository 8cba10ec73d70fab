#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Transforms {
  uint which;
  metal::float3x2 single;
  tint_array<metal::float3x2, 2> several;
};
static_assert(sizeof(Transforms) == 80, "layout");
static_assert(__builtin_offsetof(Transforms, single) == 8, "layout");
static_assert(__builtin_offsetof(Transforms, several) == 32, "layout");

struct TintHostValues {
  uint tint_size_0_0;
};
static_assert(sizeof(TintHostValues) == 4, "layout");

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device float* out [[buffer(0)]],
    constant Transforms& transforms [[buffer(1)]],
    constant TintHostValues& tint_host_values [[buffer(2)]]) {
  uint i = transforms.which;
  out[0] = transforms.single[0].x;
  out[metal::min(1u, tint_host_values.tint_size_0_0 / 4u - 1u)] = transforms.single[metal::min(i, 2u)][metal::min(i, 1u)];
  out[metal::min(2u, tint_host_values.tint_size_0_0 / 4u - 1u)] = (transforms.single * float3(0.0f, 0.0f, 1.0f)).y;
  out[metal::min(3u, tint_host_values.tint_size_0_0 / 4u - 1u)] = transforms.several.elements[0][metal::min(i, 2u)].x;
  tint_array<metal::float3x2, 2> several = transforms.several;
  out[metal::min(4u, tint_host_values.tint_size_0_0 / 4u - 1u)] = several.elements[0][2].y;
  out[metal::min(5u, tint_host_values.tint_size_0_0 / 4u - 1u)] = transforms.several.elements[metal::min(i, 1u)][metal::min(i, 2u)].y;
  out[metal::min(6u, tint_host_values.tint_size_0_0 / 4u - 1u)] = transforms.several.elements[metal::min(i, 1u)][2].x;
}
