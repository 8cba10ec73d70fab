struct Material {
  float4 tint;
};

struct Draw_1 {
  uint backdrop;
};

struct TintHostValues {
  uint tint_count_0_0;
  uint tint_count_1_0;
  uint tint_count_2_0;
};

uint tint_size(ByteAddressBuffer resource) {
  uint size = 0u;
  resource.GetDimensions(size);
  return size;
}

ConstantBuffer<Material> materials[] : register(b0, space1);
cbuffer Draw_block : register(b0, space1000) {
  Draw_1 Draw;
};
cbuffer tint_host_values_block : register(b1, space1000) {
  TintHostValues tint_host_values;
};
Texture2D<float4> pictures[] : register(t0, space0);
ByteAddressBuffer weights[] : register(t0, space2);
SamplerState smooth_edges : register(s1, space0);

struct Input {
  nointerpolation uint material : TEXCOORD0;
};

struct Output {
  float4 colour : SV_Target0;
};

float4 centre(uint index) {
  return pictures[NonUniformResourceIndex(min(index, tint_host_values.tint_count_0_0 - 1u))].SampleLevel(smooth_edges, (float2)0.5f, 0.0f);
}

void main(Input input, out Output output) {
  output = (Output)0;
  output.colour = centre(input.material) * materials[NonUniformResourceIndex(min(input.material, tint_host_values.tint_count_1_0 - 1u))].tint;
  output.colour.w = asfloat(weights[NonUniformResourceIndex(min(input.material, tint_host_values.tint_count_2_0 - 1u))].Load(min(1u, tint_size(weights[NonUniformResourceIndex(min(input.material, tint_host_values.tint_count_2_0 - 1u))]) / 4u - 1u) * 4u));
  output.colour += pictures[min(Draw.backdrop, tint_host_values.tint_count_0_0 - 1u)].SampleLevel(smooth_edges, (float2)0, 0.0f);
}
