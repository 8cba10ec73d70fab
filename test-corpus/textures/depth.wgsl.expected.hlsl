Texture2D<float> depth : register(t0, space0);
Texture2DArray<float> cascades : register(t1, space0);
TextureCube<float> point_light : register(t2, space0);
SamplerState plain : register(s0, space1);
SamplerComparisonState comparing : register(s1, space1);

struct Input {
  float3 p : TEXCOORD0;
};

struct Output {
  float4 result : SV_Target0;
};

void main(Input input, out Output output) {
  output = (Output)0;
  float lit_ = depth.Sample(plain, input.p.xy) + depth.Load((int3)0);
  lit_ += depth.SampleCmp(comparing, input.p.xy, input.p.z);
  lit_ += depth.SampleCmpLevelZero(comparing, input.p.xy, input.p.z, (int2)1);
  lit_ += cascades.SampleCmp(comparing, float3(input.p.xy, 1.0f), input.p.z, int2(1, 0));
  lit_ += cascades.SampleCmpLevelZero(comparing, float3(input.p.xy, 2.0f), input.p.z);
  lit_ += point_light.SampleCmpLevelZero(comparing, input.p, 0.5f);
  lit_ += point_light.SampleLevel(plain, input.p, 1.0f);
  output.result = lit_ * depth.GatherRed(plain, input.p.xy);
}
