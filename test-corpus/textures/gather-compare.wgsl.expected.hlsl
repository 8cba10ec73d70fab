Texture2DArray<float> cascades : register(t1, space0);
SamplerComparisonState comparing : register(s1, space1);

struct Input {
  float3 p : TEXCOORD0;
};

struct Output {
  float4 result : SV_Target0;
};

void main(Input input, out Output output) {
  output = (Output)0;
  output.result = cascades.GatherCmp(comparing, float3(input.p.xy, 1.0f), input.p.z);
}
