uint4 tint_dimensions(Texture2D<float4> resource, uint level) {
  uint4 size = 0u;
  resource.GetDimensions(level, size.x, size.y, size.w);
  return size;
}

uint4 tint_dimensions_1(TextureCubeArray<float4> resource, uint level) {
  uint4 size = 0u;
  resource.GetDimensions(level, size.x, size.y, size.z, size.w);
  return size;
}

Texture2D<float4> albedo : register(t0, space0);
Texture2DArray<float4> layers : register(t1, space0);
Texture3D<float4> volume : register(t2, space0);
TextureCubeArray<float4> probes : register(t3, space0);
SamplerState smooth_sampler : register(s0, space1);
SamplerState sharp_sampler : register(s1, space1);

struct Input {
  float3 p : TEXCOORD0;
  nointerpolation uint layer : TEXCOORD1;
};

struct Output {
  float4 result : SV_Target0;
};

float4 at_level(float2 uv) {
  return albedo.SampleLevel(sharp_sampler, uv, 2.0f, int2(1, -1));
}

void main(Input input, out Output output) {
  output = (Output)0;
  float4 color = float4(float2(tint_dimensions(albedo, 0u).xy), 0.0f, 0.0f) + albedo.Load((int3)0);
  color += albedo.Sample(smooth_sampler, input.p.xy);
  color += at_level(input.p.xy);
  float2 half_texel = (float2)0.5f / float2(tint_dimensions(albedo, 0u).xy);
  color += albedo.SampleLevel(smooth_sampler, clamp(input.p.xy, half_texel, (float2)1.0f - half_texel), 0.0f);
  color += layers.SampleBias(smooth_sampler, float3(input.p.xy, float(input.layer)), clamp(input.p.z, -16.0f, 15.99f), int2(2, 0));
  color += volume.SampleGrad(smooth_sampler, input.p, input.p.yzx, input.p.zxy);
  color += probes.Sample(smooth_sampler, float4(input.p, float(input.layer))) * float(tint_dimensions_1(probes, 0u).z);
  output.result = color;
}
