Texture2D<float4> textures[3] : register(t0, space0);
SamplerState textures_sampler[3] : register(s0, space0);

struct Input {
  float2 stage_in : TEXCOORD0;
  nointerpolation int stage_in_1 : TEXCOORD1;
};

struct Output {
  float4 color : SV_Target0;
};

void main(Input input, out Output output) {
  output = (Output)0;
  uint _1 = min(uint(input.stage_in_1), 2u);
  output.color = textures[_1].Sample(textures_sampler[_1], input.stage_in) + textures[1].Sample(textures_sampler[1], input.stage_in);
}
