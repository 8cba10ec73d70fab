#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Pose {
  metal::float2x3 m;
};

struct Out {
  float values[1];
};
static_assert(sizeof(Out) == 4, "layout");

struct TintHostValues {
  uint tint_size_0_0;
};
static_assert(sizeof(TintHostValues) == 4, "layout");

struct Pose_1 {
  metal::float2x3 m;
};

Pose tint_load_natural_Pose(uint at, constant tint_array<uint4, 8>& natural) {
  return Pose{metal::float2x3(as_type<float3>(uint3(natural.elements[at].x, natural.elements[at + 1u].x, natural.elements[at + 2u].x)), as_type<float3>(uint3(natural.elements[at].y, natural.elements[at + 1u].y, natural.elements[at + 2u].y)))};
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device Out& result [[buffer(0)]],
    constant tint_array<uint4, 8>& natural [[buffer(1)]],
    constant TintHostValues& tint_host_values [[buffer(2)]]) {
  Pose_1 pose = Pose_1{};
  result.values[0] = as_type<float>(natural.elements[2].y);
  pose.m = tint_load_natural_Pose(3u, natural).m;
  result.values[metal::min(1u, tint_host_values.tint_size_0_0 / 4u - 1u)] = pose.m[1].x;
  result.values[metal::min(2u, tint_host_values.tint_size_0_0 / 4u - 1u)] = as_type<float>(natural.elements[7].x);
}
