#include <metal_stdlib>

struct StageIn {
  float2 at [[user(locn0)]];
};

struct StageOut {
  float4 color [[color(0)]];
};

fragment StageOut main_(
    StageIn stage_in [[stage_in]],
    metal::texture1d<float> ramp [[texture(0)]],
    metal::sampler ramp_sampler [[sampler(0)]],
    metal::texture1d_array<float> ramps [[texture(1)]],
    metal::sampler ramps_sampler [[sampler(1)]]) {
  StageOut stage_out = {};
  stage_out.color = ramp.sample(ramp_sampler, stage_in.at.x);
  stage_out.color += ramp.sample(ramp_sampler, stage_in.at.x);
  stage_out.color += ramp.sample(ramp_sampler, stage_in.at.x + 2.0f / float(ramp.get_width()));
  stage_out.color += ramp.read(uint(metal::clamp(as_type<int>(as_type<uint>(int(stage_in.at.x)) + 4294967295u), 0, int(ramp.get_width()) - 1)));
  stage_out.color += ramps.sample(ramps_sampler, stage_in.at.x + 3.0f / float(ramps.get_width()), metal::min(uint(metal::max(int(metal::clamp(metal::rint(stage_in.at.y), -2147483600.0f, 2147483500.0f)), 0)), ramps.get_array_size() - 1u)) * float(int2(uint2(ramps.get_width(), ramps.get_array_size())).x);
  return stage_out;
}
