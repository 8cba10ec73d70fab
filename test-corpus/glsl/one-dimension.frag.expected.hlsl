uint4 tint_dimensions(Texture1D<float4> resource, uint level) {
  uint4 size = 0u;
  resource.GetDimensions(level, size.x, size.w);
  return size;
}

uint4 tint_dimensions_1(Texture1DArray<float4> resource, uint level) {
  uint4 size = 0u;
  resource.GetDimensions(level, size.x, size.y, size.w);
  return size;
}

Texture1D<float4> ramp : register(t0, space0);
Texture1DArray<float4> ramps : register(t1, space0);
SamplerState ramp_sampler : register(s0, space0);
SamplerState ramps_sampler : register(s1, space0);

struct Input {
  float2 at : TEXCOORD0;
};

struct Output {
  float4 color : SV_Target0;
};

void main(Input input, out Output output) {
  output = (Output)0;
  output.color = ramp.SampleBias(ramp_sampler, input.at.x, 1.0f);
  output.color += ramp.SampleGrad(ramp_sampler, input.at.x, 0.5f, input.at.y);
  output.color += ramp.SampleLevel(ramp_sampler, input.at.x, 0.0f, int(2));
  output.color += ramp.Load(int2(clamp(asint(asuint(int(input.at.x)) + 4294967295u), int(0), int(tint_dimensions(ramp, 0u).x) - 1), 0));
  output.color += ramps.Sample(ramps_sampler, input.at, int(3)) * float(int2(uint2(tint_dimensions_1(ramps, 0u).x, tint_dimensions_1(ramps, 0u).y)).x);
}
