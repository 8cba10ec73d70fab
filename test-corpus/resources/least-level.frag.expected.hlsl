Texture2D<float4> ground : register(t0, space0);
TextureCube<float4> sky : register(t1, space0);
Texture2D<float4> shadows : register(t2, space0);
SamplerState ground_sampler : register(s0, space0);
SamplerState sky_sampler : register(s1, space0);
SamplerComparisonState shadows_sampler : register(s2, space0);

struct Input {
  float3 place : TEXCOORD0;
  nointerpolation float resident : TEXCOORD1;
};

struct Output {
  float4 colour : SV_Target0;
};

void main(Input input, out Output output) {
  output = (Output)0;
  output.colour = ground.Sample(ground_sampler, input.place.xy, (int2)0, input.resident);
  output.colour += ground.SampleBias(ground_sampler, input.place.xy, 0.5f, int2(1, -1), input.resident);
  output.colour += sky.SampleGrad(sky_sampler, input.place, input.place.yzx, input.place.zxy, input.resident);
  output.colour *= shadows.SampleCmp(shadows_sampler, input.place.xy, input.place.z, (int2)0, input.resident);
}
