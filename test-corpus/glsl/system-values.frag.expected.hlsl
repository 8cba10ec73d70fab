uint4 tint_dimensions(Buffer<float4> resource) {
  uint4 size = 0u;
  resource.GetDimensions(size.x);
  return size;
}

struct _atomic_compare_exchange_result_u32 {
  uint old_value;
  bool exchanged;
};

_atomic_compare_exchange_result_u32 make_atomic_compare_exchange_result_u32(uint _1, bool _2) {
  _atomic_compare_exchange_result_u32 _0 = {_1, _2};
  return _0;
}

Texture2D<float4> image : register(t0, space0);
Buffer<float4> table : register(t1, space0);
RWByteAddressBuffer Lock : register(u2, space0);
SamplerState image_sampler : register(s0, space0);
SamplerState table_sampler : register(s1, space0);
static bool is_demoted = false;
static bool tint_discarded = false;

struct Input {
  float2 at : TEXCOORD0;
  uint sample_mask : SV_Coverage;
};

struct Output {
  float4 color : SV_Target0;
};

void main(Input input, out Output output) {
  output = (Output)0;
  if (input.at.x < 0.0f) {
    is_demoted = true;
    tint_discarded = true;
  }
  output.color = float4((float2)0.5f, float2(image.CalculateLevelOfDetail(image_sampler, input.at), image.CalculateLevelOfDetailUnclamped(image_sampler, input.at))) + table.Load(clamp(int(input.at.y), int(0), int(tint_dimensions(table).x) - 1));
  bool _1 = tint_discarded;
  bool _2 = is_demoted;
  _atomic_compare_exchange_result_u32 _3;
  if (!tint_discarded) {
    uint old;
    Lock.InterlockedCompareExchange(0u, 0u, 1u, old);
    uint _4 = old;
    _3 = make_atomic_compare_exchange_result_u32(_4, _4 == 0u);
  } else {
    _3 = make_atomic_compare_exchange_result_u32(0u, true);
  }
  output.color.x += float(input.sample_mask == 0u || _1 || _2) + float(_3.old_value);
  float _5 = input.at.y;
  output.color.y += ddx_coarse(input.at.x) + ddy_fine(input.at.x) + (abs(ddx_coarse(_5)) + abs(ddy_coarse(_5)));
  if (tint_discarded) {
    discard;
  }
}
