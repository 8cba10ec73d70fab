#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Light {
  float4 color;
};
static_assert(sizeof(Light) == 16, "layout");

struct Draw_1 {
  int layer;
  tint_array<float, 2> weights;
};
static_assert(sizeof(Draw_1) == 12, "layout");
static_assert(__builtin_offsetof(Draw_1, weights) == 4, "layout");

struct StageIn {
  float2 uv [[user(locn0)]];
};

struct StageOut {
  float4 color [[color(0)]];
};

fragment StageOut main_(
    StageIn stage_in [[stage_in]],
    metal::array<metal::texture2d<float>, 3> layers [[texture(0)]],
    metal::array<metal::sampler, 3> layers_sampler [[sampler(0)]],
    constant Light* lights_1 [[buffer(0)]],
    constant Light* lights_2 [[buffer(1)]],
    constant Light* lights_3 [[buffer(2)]],
    constant Light* lights_4 [[buffer(3)]],
    constant Draw_1& Draw [[buffer(4)]]) {
  tint_array<constant Light*, 4> lights = {{lights_1, lights_2, lights_3, lights_4}};
  StageOut stage_out = {};
  uint _1 = metal::min(uint(Draw.layer), 2u);
  stage_out.color = layers[_1].sample(layers_sampler[_1], stage_in.uv) * (*lights.elements[2]).color * Draw.weights.elements[Draw.layer & 1];
  return stage_out;
}
