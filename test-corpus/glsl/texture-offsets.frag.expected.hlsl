uint4 tint_dimensions(Texture2D<float4> resource, uint level) {
  uint4 size = 0u;
  resource.GetDimensions(level, size.x, size.y, size.w);
  return size;
}

Texture2D<float4> image : register(t0, space0);
Texture2D<float4> choices[2] : register(t1, space0);
SamplerState image_sampler : register(s0, space0);
SamplerState choices_sampler[2] : register(s1, space0);

struct Input {
  float2 at : TEXCOORD0;
  nointerpolation int which : TEXCOORD1;
};

struct Output {
  float4 color : SV_Target0;
};

void main(Input input, out Output output) {
  output = (Output)0;
  output.color = float4(image.GatherGreen(image_sampler, input.at, int2(-1, 0)).w, image.GatherGreen(image_sampler, input.at, int2(2, 0)).w, image.GatherGreen(image_sampler, input.at, int2(0, -3)).w, image.GatherGreen(image_sampler, input.at, int2(0, 4)).w);
  int _1 = int(min(1u, tint_dimensions(image, 0u).w - 1u));
  output.color += image.Load(int3(clamp(asint(asuint(int2(input.at)) + uint2(1u, 4294967294u)), (int2)0, int2(tint_dimensions(image, uint(_1)).xy) - 1), _1));
  uint _2 = min(uint(input.which), 1u);
  output.color += choices[_2].Sample(choices_sampler[_2], input.at);
}
