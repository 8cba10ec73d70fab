#include <metal_stdlib>

struct StageIn {
  float2 at [[user(locn0)]];
  int which [[user(locn1), flat]];
};

struct StageOut {
  float4 color [[color(0)]];
};

fragment StageOut main_(
    StageIn stage_in [[stage_in]],
    metal::texture2d<float> image [[texture(0)]],
    metal::sampler image_sampler [[sampler(0)]],
    metal::array<metal::texture2d<float>, 2> choices [[texture(1)]],
    metal::array<metal::sampler, 2> choices_sampler [[sampler(1)]]) {
  StageOut stage_out = {};
  stage_out.color = float4(image.gather(image_sampler, stage_in.at, int2(-1, 0), metal::component::y).w, image.gather(image_sampler, stage_in.at, int2(2, 0), metal::component::y).w, image.gather(image_sampler, stage_in.at, int2(0, -3), metal::component::y).w, image.gather(image_sampler, stage_in.at, int2(0, 4), metal::component::y).w);
  int _1 = int(metal::min(1u, image.get_num_mip_levels() - 1u));
  uint _2 = uint(_1);
  stage_out.color += image.read(uint2(metal::clamp(as_type<int2>(as_type<uint2>(int2(stage_in.at)) + uint2(1u, 4294967294u)), int2(0), int2(uint2(image.get_width(_2), image.get_height(_2))) - 1)), uint(_1));
  uint _3 = metal::min(uint(stage_in.which), 1u);
  stage_out.color += choices[_3].sample(choices_sampler[_3], stage_in.at);
  return stage_out;
}
