#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Material {
  float4 tint;
};
static_assert(sizeof(Material) == 16, "layout");

struct Weights {
  float values[1];
};
static_assert(sizeof(Weights) == 4, "layout");

struct Draw_1 {
  uint backdrop;
};
static_assert(sizeof(Draw_1) == 4, "layout");

struct TintHostValues {
  uint tint_size_2_0;
  uint tint_size_2_0_1;
};
static_assert(sizeof(TintHostValues) == 8, "layout");
static_assert(__builtin_offsetof(TintHostValues, tint_size_2_0_1) == 4, "layout");

struct StageIn {
  uint material [[user(locn0), flat]];
};

struct StageOut {
  float4 colour [[color(0)]];
};

float4 centre(uint index, metal::array<metal::texture2d<float>, 2> pictures, metal::sampler smooth_edges) {
  return pictures[metal::min(index, 1u)].sample(smooth_edges, float2(0.5f), metal::level(0.0f));
}

fragment StageOut main_(
    StageIn stage_in [[stage_in]],
    metal::array<metal::texture2d<float>, 2> pictures [[texture(0)]],
    metal::sampler smooth_edges [[sampler(0)]],
    constant Material* materials_1 [[buffer(0)]],
    constant Material* materials_2 [[buffer(1)]],
    const device Weights* weights_1 [[buffer(2)]],
    const device Weights* weights_2 [[buffer(3)]],
    constant Draw_1& Draw [[buffer(4)]],
    constant TintHostValues& tint_host_values [[buffer(5)]]) {
  tint_array<constant Material*, 2> materials = {{materials_1, materials_2}};
  tint_array<const device Weights*, 2> weights = {{weights_1, weights_2}};
  StageOut stage_out = {};
  stage_out.colour = centre(stage_in.material, pictures, smooth_edges) * (*materials.elements[metal::min(stage_in.material, 1u)]).tint;
  uint _1 = metal::min(stage_in.material, 1u);
  stage_out.colour.w = (*weights.elements[_1]).values[metal::min(1u, tint_array<uint, 2>{{tint_host_values.tint_size_2_0, tint_host_values.tint_size_2_0_1}}.elements[_1] / 4u - 1u)];
  stage_out.colour += pictures[metal::min(Draw.backdrop, 1u)].sample(smooth_edges, float2(0.0f), metal::level(0.0f));
  return stage_out;
}
