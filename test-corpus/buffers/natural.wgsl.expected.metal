#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Results {
  uint count;
  uint values[1];
};
static_assert(sizeof(Results) == 8, "layout");
static_assert(__builtin_offsetof(Results, values) == 4, "layout");

struct Light {
  metal::packed_uint3 position;
  uint range;
};
static_assert(sizeof(Light) == 16, "layout");
static_assert(__builtin_offsetof(Light, range) == 12, "layout");

struct Scene {
  uint4 tint;
  tint_array<Light, 2> lights;
  uint count;
};
static_assert(sizeof(Scene) == 64, "layout");
static_assert(__builtin_offsetof(Scene, lights) == 16, "layout");
static_assert(__builtin_offsetof(Scene, count) == 48, "layout");

struct TintHostValues {
  uint tint_size_0_0;
  uint tint_size_0_2;
};
static_assert(sizeof(TintHostValues) == 8, "layout");
static_assert(__builtin_offsetof(TintHostValues, tint_size_0_2) == 4, "layout");

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device Results& results [[buffer(0)]],
    constant Scene& scene [[buffer(1)]],
    const device uint2* pairs [[buffer(2)]],
    constant TintHostValues& tint_host_values [[buffer(3)]]) {
  results.count = scene.lights.elements[0].position.x;
  Light light = scene.lights.elements[metal::min(scene.tint.y, 1u)];
  results.values[0] = uint3(light.position).x;
  results.values[metal::min(1u, (tint_host_values.tint_size_0_0 - 4u) / 4u - 1u)] = scene.count;
  results.values[metal::min(2u, (tint_host_values.tint_size_0_0 - 4u) / 4u - 1u)] = pairs[metal::min(8u, tint_host_values.tint_size_0_2 / 8u - 1u)].y;
  Scene whole = scene;
  results.values[metal::min(3u, (tint_host_values.tint_size_0_0 - 4u) / 4u - 1u)] = whole.tint.z + whole.count * 2u;
}
