#include <metal_stdlib>

struct TintHostValues {
  uint tint_size_0_0;
  uint tint_size_0_1;
};
static_assert(sizeof(TintHostValues) == 8, "layout");
static_assert(__builtin_offsetof(TintHostValues, tint_size_0_1) == 4, "layout");

struct Body {
  float2 position;
  metal::float3x4 axes;
};

struct Scene {
  Body body;
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device float* result [[buffer(0)]],
    const device uint* counting [[buffer(1)]],
    constant TintHostValues& tint_host_values [[buffer(2)]]) {
  Scene scene = Scene{Body{float2(3.0f, -2.0f), metal::float3x4(0.0f)}};
  scene.body.axes[metal::min(counting[metal::min(1u, tint_host_values.tint_size_0_1 / 4u - 1u)], 2u)].w = 5.0f;
  result[0] = scene.body.position.x;
  result[metal::min(1u, tint_host_values.tint_size_0_0 / 4u - 1u)] = scene.body.position.y + scene.body.axes[0].w;
}
