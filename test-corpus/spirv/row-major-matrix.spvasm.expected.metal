#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Words {
  uint words[1];
};
static_assert(sizeof(Words) == 4, "layout");

struct TintHostValues {
  uint tint_size_0_0;
};
static_assert(sizeof(TintHostValues) == 4, "layout");

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device Words& result [[buffer(0)]],
    constant tint_array<uint4, 3>& transform [[buffer(1)]],
    constant TintHostValues& tint_host_values [[buffer(2)]]) {
  uint3 _1 = uint3(metal::float2x3(as_type<float3>(uint3(transform.elements[0].x, transform.elements[1].x, transform.elements[2].x)), as_type<float3>(uint3(transform.elements[0].y, transform.elements[1].y, transform.elements[2].y))) * float2(1.0f, 10.0f));
  result.words[0] = _1.x;
  result.words[metal::min(1u, tint_host_values.tint_size_0_0 / 4u - 1u)] = _1.y;
  result.words[metal::min(2u, tint_host_values.tint_size_0_0 / 4u - 1u)] = _1.z;
  result.words[metal::min(3u, tint_host_values.tint_size_0_0 / 4u - 1u)] = uint(as_type<float>(transform.elements[2].y));
}
