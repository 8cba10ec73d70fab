uint tint_size(RWByteAddressBuffer resource) {
  uint size = 0u;
  resource.GetDimensions(size);
  return size;
}

Texture2D<float4> pictures[2] : register(t0, space0);
RWByteAddressBuffer tallies[2] : register(u0, space1);
SamplerState samplers[2] : register(s1, space0);

struct Input {
  nointerpolation uint material : TEXCOORD0;
};

struct Output {
  float4 result : SV_Target0;
};

void main(Input input, out Output output) {
  output = (Output)0;
  uint old;
  tallies[NonUniformResourceIndex(min(input.material, 1u))].InterlockedAdd(0u, 1u, old);
  uint _1 = min(input.material, 1u);
  output.result = pictures[NonUniformResourceIndex(min(input.material, 1u))].SampleLevel(samplers[1], (float2)0.5f, asfloat(tallies[NonUniformResourceIndex(_1)].Load(min(3u, (tint_size(tallies[NonUniformResourceIndex(_1)]) - 4u) / 4u - 1u) * 4u + 4u)));
}
