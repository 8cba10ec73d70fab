#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Tally {
  metal::atomic_uint hits;
  float levels[1];
};
static_assert(sizeof(Tally) == 8, "layout");
static_assert(__builtin_offsetof(Tally, levels) == 4, "layout");

struct TintHostValues {
  uint tint_size_1_0;
  uint tint_size_1_0_1;
};
static_assert(sizeof(TintHostValues) == 8, "layout");
static_assert(__builtin_offsetof(TintHostValues, tint_size_1_0_1) == 4, "layout");

struct StageIn {
  uint material [[user(locn0), flat]];
};

struct StageOut {
  float4 result [[color(0)]];
};

fragment StageOut main_(
    StageIn stage_in [[stage_in]],
    metal::array<metal::texture2d<float>, 2> pictures [[texture(0)]],
    metal::array<metal::sampler, 2> samplers [[sampler(0)]],
    device Tally* tallies_1 [[buffer(0)]],
    device Tally* tallies_2 [[buffer(1)]],
    constant TintHostValues& tint_host_values [[buffer(2)]]) {
  tint_array<device Tally*, 2> tallies = {{tallies_1, tallies_2}};
  StageOut stage_out = {};
  metal::atomic_fetch_add_explicit(&(*tallies.elements[metal::min(stage_in.material, 1u)]).hits, 1u, metal::memory_order_relaxed);
  uint _1 = metal::min(stage_in.material, 1u);
  stage_out.result = pictures[metal::min(stage_in.material, 1u)].sample(samplers[1], float2(0.5f), metal::level((*tallies.elements[_1]).levels[metal::min(3u, (tint_array<uint, 2>{{tint_host_values.tint_size_1_0, tint_host_values.tint_size_1_0_1}}.elements[_1] - 4u) / 4u - 1u)]));
  return stage_out;
}
