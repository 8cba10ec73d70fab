#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Light {
  metal::packed_float3 color;
  float range;
};
static_assert(sizeof(Light) == 16, "layout");
static_assert(__builtin_offsetof(Light, range) == 12, "layout");

struct Lights {
  Light sun;
};
static_assert(sizeof(Lights) == 16, "layout");

struct Choice_1 {
  int scene;
  char tint_padding_4[12];
};
static_assert(sizeof(Choice_1) == 16, "layout");

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device Lights* scenes_1 [[buffer(0)]],
    device Lights* scenes_2 [[buffer(1)]],
    constant Choice_1& Choice [[buffer(2)]]) {
  tint_array<device Lights*, 2> scenes = {{scenes_1, scenes_2}};
  (*scenes.elements[0]).sun = (*scenes.elements[metal::min(uint(Choice.scene), 1u)]).sun;
  (*scenes.elements[metal::min(uint(Choice.scene), 1u)]).sun = (*scenes.elements[0]).sun;
}
