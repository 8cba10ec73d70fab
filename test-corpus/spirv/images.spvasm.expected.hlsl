uint4 tint_dimensions(Texture2DArray<float4> resource, uint level) {
  uint4 size = 0u;
  resource.GetDimensions(level, size.x, size.y, size.z, size.w);
  return size;
}

Texture2D<float4> shadow_map : register(t0, space0);
Texture2DArray<float4> layers[2] : register(t0, space1);
RWTexture2D<uint> counts : register(u1, space1);
SamplerComparisonState comparison : register(s1, space0);
SamplerState layers_sampler[2] : register(s0, space1);

struct Input {
  float3 uvw : TEXCOORD0;
};

struct Output {
  float4 color : SV_Target0;
};

float visibility(float3 at) {
  float _1 = at.z;
  return shadow_map.SampleCmp(comparison, at.xy / _1, 0.5f / _1);
}

void main(Input input, out Output output) {
  output = (Output)0;
  output.color = layers[1u].SampleBias(layers_sampler[1u], input.uvw, 0.5f) * visibility(input.uvw);
  uint old;
  InterlockedAdd(counts[asint(uint3(tint_dimensions(layers[1u], 0u).xy, tint_dimensions(layers[1u], 0u).z).xz)], 1u, old);
}
