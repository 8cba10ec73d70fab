#include <metal_stdlib>

struct StageIn {
  float2 given_at [[user(locn0)]];
  float4 given_tint [[user(locn1)]];
};

struct StageOut {
  float4 color [[color(0)]];
};

float4 second(float2 _1, metal::array<metal::texture2d<float>, 2> layers, metal::array<metal::sampler, 2> layers_sampler) {
  return layers[1].sample(layers_sampler[1], _1);
}

fragment StageOut main_(
    StageIn stage_in [[stage_in]],
    metal::array<metal::texture2d<float>, 2> layers [[texture(0)]],
    metal::array<metal::sampler, 2> layers_sampler [[sampler(0)]]) {
  StageOut stage_out = {};
  stage_out.color = (layers[0].sample(layers_sampler[0], stage_in.given_at) + second(stage_in.given_at, layers, layers_sampler)) * stage_in.given_tint;
  return stage_out;
}
