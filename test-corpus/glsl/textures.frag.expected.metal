#include <metal_stdlib>

struct StageIn {
  float4 place [[user(locn0)]];
};

struct StageOut {
  float4 color [[color(0)]];
};

float4 second(thread StageIn& stage_in, metal::array<metal::texture2d<float>, 2> pictures, metal::array<metal::sampler, 2> pictures_sampler) {
  float3 _1 = stage_in.place.xyw;
  return pictures[1].sample(pictures_sampler[1], _1.xy / _1.z, metal::bias(1.0f));
}

void keep(thread StageOut& stage_out, metal::texture2d<float, metal::access::write> narrow) {
  narrow.write(stage_out.color, uint2(as_type<int2>(as_type<uint2>(int2(uint2(narrow.get_width(), narrow.get_height()))) - 1u)));
}

void keep_1(thread StageOut& stage_out, metal::texture2d<float, metal::access::write> wide) {
  wide.write(stage_out.color, uint2(as_type<int2>(as_type<uint2>(int2(uint2(wide.get_width(), wide.get_height()))) - 1u)));
}

fragment StageOut main_(
    StageIn stage_in [[stage_in]],
    metal::array<metal::texture2d<float>, 2> pictures [[texture(0)]],
    metal::array<metal::sampler, 2> pictures_sampler [[sampler(0)]],
    metal::depth2d_array<float> cascades [[texture(2)]],
    metal::sampler cascades_sampler [[sampler(2)]],
    metal::depth2d<float> depths [[texture(3)]],
    metal::sampler comparing [[sampler(3)]],
    metal::texture2d<float, metal::access::write> narrow [[texture(4)]],
    metal::texture2d<float, metal::access::write> wide [[texture(5)]]) {
  StageOut stage_out = {};
  int _1 = int(metal::min(1u, pictures[0].get_num_mip_levels() - 1u));
  uint _2 = uint(_1);
  stage_out.color = second(stage_in, pictures, pictures_sampler) + pictures[0].read(uint2(metal::clamp(as_type<int2>(as_type<uint2>(int2(stage_in.place.xy)) + uint2(2u, 4294967295u)), int2(0), int2(uint2(pictures[0].get_width(_2), pictures[0].get_height(_2))) - 1)), uint(_1));
  stage_out.color.x += cascades.sample_compare(cascades_sampler, stage_in.place.xy, metal::min(uint(metal::max(int(metal::clamp(metal::rint(stage_in.place.z), -2147483600.0f, 2147483500.0f)), 0)), cascades.get_array_size() - 1u), stage_in.place.w) + float(int3(uint3(uint2(cascades.get_width(), cascades.get_height()), cascades.get_array_size())).z);
  float _3 = stage_in.place.w;
  stage_out.color.y += depths.sample_compare(comparing, stage_in.place.xy / _3, stage_in.place.z / _3, metal::level(0.0f));
  stage_out.color += pictures[0].gather(pictures_sampler[0], stage_in.place.xy, int2(0), metal::component::z);
  keep(stage_out, narrow);
  keep_1(stage_out, wide);
  return stage_out;
}
