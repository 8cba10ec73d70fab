#include <metal_stdlib>

struct Lock_1 {
  uint owner;
};
static_assert(sizeof(Lock_1) == 4, "layout");

struct _atomic_compare_exchange_result_u32 {
  uint old_value;
  bool exchanged;
};

struct StageIn {
  float2 at [[user(locn0)]];
};

struct StageOut {
  float4 color [[color(0)]];
};

fragment StageOut main_(
    StageIn stage_in [[stage_in]],
    float2 gl_PointCoord [[point_coord]],
    metal::texture2d<float> image [[texture(0)]],
    metal::sampler image_sampler [[sampler(0)]],
    metal::texture_buffer<float> table [[texture(1)]],
    device Lock_1& Lock [[buffer(0)]]) {
  StageOut stage_out = {};
  bool is_demoted = false;
  bool tint_discarded = false;
  if (stage_in.at.x < 0.0f) {
    is_demoted = true;
    tint_discarded = true;
  }
  stage_out.color = float4(gl_PointCoord, float2(image.calculate_clamped_lod(image_sampler, stage_in.at), image.calculate_unclamped_lod(image_sampler, stage_in.at))) + table.read(uint(metal::clamp(int(stage_in.at.y), 0, int(table.get_width()) - 1)));
  bool _1 = metal::simd_is_helper_thread();
  bool _2 = tint_discarded;
  bool _3 = is_demoted;
  _atomic_compare_exchange_result_u32 _4;
  if (!tint_discarded) {
    uint _5;
    while (true) {
      uint found = 0u;
      bool exchanged = metal::atomic_compare_exchange_weak_explicit(reinterpret_cast<device metal::atomic_uint*>(&Lock.owner), &found, 1u, metal::memory_order_relaxed, metal::memory_order_relaxed);
      uint _6 = found;
      if (exchanged || metal::simd_is_helper_thread() || _6 != 0u) {
        _5 = _6;
        break;
      }
    }
    _4 = _atomic_compare_exchange_result_u32{_5, _5 == 0u};
  } else {
    _4 = _atomic_compare_exchange_result_u32{0u, true};
  }
  stage_out.color.x += float(_1 || _2 || _3) + float(_4.old_value);
  stage_out.color.y += metal::dfdx(stage_in.at.x) + metal::dfdy(stage_in.at.x) + metal::fwidth(stage_in.at.y);
  if (tint_discarded) {
    metal::discard_fragment();
  }
  return stage_out;
}
