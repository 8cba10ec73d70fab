uint4 tint_dimensions(Texture2D<float4> resource, uint level) {
  uint4 size = 0u;
  resource.GetDimensions(level, size.x, size.y, size.w);
  return size;
}

Texture2D<float4> picture : register(t0, space0);
SamplerState picture_sampler : register(s0, space0);

struct Input {
  float4 place : TEXCOORD0;
};

struct Output {
  float4 color : SV_Target0;
};

void main(Input input, out Output output) {
  output = (Output)0;
  output.color = picture.GatherRed(picture_sampler, input.place.xy, int2(7, -8));
  output.color += picture.GatherGreen(picture_sampler, input.place.xy + float2(20.0f, 0.0f) / float2(tint_dimensions(picture, 0u).xy), (int2)0);
  output.color += picture.GatherRed(picture_sampler, input.place.xy + float2(int2(input.place.zw)) / float2(tint_dimensions(picture, 0u).xy), (int2)0);
}
