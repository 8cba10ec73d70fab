Texture2D<float4> color : register(t0, space0);
Texture2DArray<float> cascades : register(t1, space0);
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
  float4 green = color.GatherGreen(plain, input.p.xy, int2(1, 0));
  output.result = green * cascades.GatherCmp(comparing, float3(input.p.xy, 1.0f), input.p.z);
}
