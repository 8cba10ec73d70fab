uint4 tint_dimensions(Texture2DArray<uint4> resource, uint level) {
  uint4 size = 0u;
  resource.GetDimensions(level, size.x, size.y, size.z, size.w);
  return size;
}

uint4 tint_dimensions_1(Texture2DMS<uint4> resource) {
  uint4 size = 0u;
  resource.GetDimensions(size.x, size.y, size.w);
  return size;
}

uint4 tint_dimensions_2(Texture1D<uint4> resource, uint level) {
  uint4 size = 0u;
  resource.GetDimensions(level, size.x, size.w);
  return size;
}

Texture2DArray<uint4> layers : register(t0, space0);
Texture2DMS<uint4> samples : register(t1, space0);
Texture1D<uint4> row : register(t2, space0);

struct Input {
  nointerpolation uint4 at : TEXCOORD0;
};

struct Output {
  uint4 result : SV_Target0;
};

void main(Input input, out Output output) {
  output = (Output)0;
  int _1 = int(min(input.at.w, tint_dimensions(layers, 0u).w - 1u));
  uint4 texel = layers.Load(int4(clamp(int2(input.at.xy), (int2)0, int2(tint_dimensions(layers, uint(_1)).xy) - 1), clamp(int(input.at.z), int(0), int(tint_dimensions(layers, 0u).z) - 1), _1));
  uint4 sample_ = samples.Load(clamp(int2(input.at.xy), (int2)0, int2(tint_dimensions_1(samples).xy) - 1), int(min(input.at.z, tint_dimensions_1(samples).w - 1u)));
  output.result = texel + sample_ + row.Load(int2(clamp(int(input.at.x), int(0), int(tint_dimensions_2(row, 0u).x) - 1), 0)) * tint_dimensions_2(row, 0u).x + tint_dimensions(layers, 0u).w;
}
