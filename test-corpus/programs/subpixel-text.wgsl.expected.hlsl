cbuffer ink_block : register(b0, space1000) {
  float4 ink;
};
Texture2D<float4> glyphs : register(t0, space0);
SamplerState bilinear : register(s1, space0);

struct Input {
  noperspective float2 uv : TEXCOORD0;
};

struct Output {
  float4 color : SV_Target0;
  float4 coverage : SV_Target1;
};

void main(Input input, out Output output) {
  output = (Output)0;
  float4 coverage_1 = glyphs.Sample(bilinear, input.uv) * ink.w;
  output.color = ink * coverage_1;
  output.coverage = coverage_1;
}
