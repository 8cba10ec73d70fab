#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Mirror {
  metal::float4x4 view_projection;
  float4 plane;
};
static_assert(sizeof(Mirror) == 80, "layout");
static_assert(__builtin_offsetof(Mirror, plane) == 64, "layout");

struct StageIn {
  float3 point [[attribute(0)]];
};

struct StageOut {
  float4 position [[position]];
  float distances_1 [[clip_distance]] [1];
  float point_size [[point_size]];
};

vertex StageOut main_(
    StageIn stage_in [[stage_in]],
    constant Mirror& mirror [[buffer(0)]]) {
  StageOut stage_out = {};
  tint_array<float, 1> distances;
  float height = metal::dot(mirror.plane, float4(stage_in.point, 1.0f));
  float3 image = stage_in.point - 2.0f * height * mirror.plane.xyz;
  stage_out.position = mirror.view_projection * float4(image, 1.0f);
  distances = tint_array<float, 1>{{height}};
  stage_out.distances_1[0u] = distances.elements[0];
  stage_out.point_size = 1.0f;
  return stage_out;
}
