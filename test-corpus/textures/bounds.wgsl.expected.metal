#include <metal_stdlib>

struct StageIn {
  uint4 at [[user(locn0), flat]];
};

struct StageOut {
  uint4 result [[color(0)]];
};

fragment StageOut main_(
    StageIn stage_in [[stage_in]],
    metal::texture2d_array<uint> layers [[texture(0)]],
    metal::texture2d_ms<uint> samples [[texture(1)]],
    metal::texture1d<uint> row [[texture(2)]]) {
  StageOut stage_out = {};
  int _1 = int(metal::min(stage_in.at.w, layers.get_num_mip_levels() - 1u));
  uint _2 = uint(_1);
  uint4 texel = layers.read(uint2(metal::clamp(int2(stage_in.at.xy), int2(0), int2(uint2(layers.get_width(_2), layers.get_height(_2))) - 1)), uint(metal::clamp(int(stage_in.at.z), 0, int(layers.get_array_size()) - 1)), uint(_1));
  uint4 sample = samples.read(uint2(metal::clamp(int2(stage_in.at.xy), int2(0), int2(uint2(samples.get_width(), samples.get_height())) - 1)), uint(int(metal::min(stage_in.at.z, samples.get_num_samples() - 1u))));
  stage_out.result = texel + sample + row.read(uint(metal::clamp(int(stage_in.at.x), 0, int(row.get_width()) - 1))) * row.get_width() + layers.get_num_mip_levels();
  return stage_out;
}
