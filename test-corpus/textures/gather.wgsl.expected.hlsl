Texture2D<float4> color : register(t0, space0);
SamplerState plain : register(s0, space1);

struct Input {
  float2 p : TEXCOORD0;
};

struct Output {
  float4 result : SV_Target0;
};

void main(Input input, out Output output) {
  output = (Output)0;
  output.result = color.GatherGreen(plain, input.p, int2(1, 0));
}
