cbuffer Material_block : register(b0, space1000) {
  uint4 Material[5];
};
Texture2DArray<float4> albedo : register(t0, space1);
Texture2D<float4> shadows : register(t1, space1);
SamplerState albedo_sampler : register(s0, space1);
SamplerComparisonState shadows_sampler : register(s1, space1);

struct Input {
  float3 uv : TEXCOORD0;
  nointerpolation int taps : TEXCOORD1;
  float2 spread : TEXCOORD2;
  float2 spread_1 : TEXCOORD3;
};

struct Output {
  float4 color : SV_Target0;
};

static float3 uv;
static int taps;
static float2 spread;
static float2 spread_1;
static float4 color;

float4 opaque_texel() {
  float4 texel = albedo.Sample(albedo_sampler, uv);
  if (texel.w < asfloat(Material[4].x) || asfloat(Material[4].y) <= 0.0f) {
    discard;
    return (float4)0;
  }
  return texel;
}

void main_1() {
  color = opaque_texel();
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  for (float at = 0.0f; at < float(taps) && laps_left != 0u; at += asfloat(Material[4].y)) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    float3 _1 = float3(mul((float2)at, float2x2(spread, spread_1)), uv.z);
    float3 _2 = color.xyz * shadows.SampleCmp(shadows_sampler, _1.xy, _1.z);
    color.x = _2.x;
    color.y = _2.y;
    color.z = _2.z;
  }
}

void main(Input input, out Output output) {
  uv = input.uv;
  taps = input.taps;
  spread = input.spread;
  spread_1 = input.spread_1;
  main_1();
  output.color = color;
}
