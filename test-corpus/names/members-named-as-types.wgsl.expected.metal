#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct light {
  uint power;
};

typedef light light_2;

struct Scene {
  light light;
  uint light_1;
  light_2 spare;
  tint_array<light_2, 2> others;
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 2>& out [[buffer(0)]],
    const device tint_array<uint, 8>& inp [[buffer(1)]]) {
  Scene scene = Scene{};
  scene.others.elements[metal::min(inp.elements[1], 1u)].power = 5u;
  scene.spare = scene.others.elements[1];
  out = tint_array<uint, 2>{{scene.spare.power, scene.light.power}};
}
