Texture2D<float4> layers[2] : register(t0, space0);
SamplerState layers_sampler[2] : register(s0, space0);

struct Input {
  float2 given_at : TEXCOORD0;
  float4 given_tint : TEXCOORD1;
};

struct Output {
  float4 color : SV_Target0;
};

float4 second(float2 _1) {
  return layers[1u].Sample(layers_sampler[1u], _1);
}

void main(Input input, out Output output) {
  output = (Output)0;
  output.color = (layers[0u].Sample(layers_sampler[0u], input.given_at) + second(input.given_at)) * input.given_tint;
}
