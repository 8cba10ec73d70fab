struct Light {
  float4 color;
};

ConstantBuffer<Light> lights[4] : register(b1, space0);
cbuffer Draw_block : register(b0, space1000) {
  uint4 Draw[1];
};
Texture2D<float4> layers[3] : register(t0, space0);
SamplerState layers_sampler[3] : register(s0, space0);

struct Input {
  float2 uv : TEXCOORD0;
};

struct Output {
  float4 color : SV_Target0;
};

void main(Input input, out Output output) {
  output = (Output)0;
  uint _1 = min(uint(asint(Draw[0].x)), 2u);
  uint _2 = uint(asint(Draw[0].x) & 1) + 1u;
  output.color = layers[_1].Sample(layers_sampler[_1], input.uv) * lights[2].color * asfloat(Draw[_2 >> 2u][_2 & 3u]);
}
