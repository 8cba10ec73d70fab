uint4 tint_dimensions(Texture2D<float4> resource, uint level) {
  uint4 size = 0u;
  resource.GetDimensions(level, size.x, size.y, size.w);
  return size;
}

uint4 tint_dimensions_1(Texture2DMS<uint4> resource) {
  uint4 size = 0u;
  resource.GetDimensions(size.x, size.y, size.w);
  return size;
}

Texture2D<float4> albedo : register(t0, space0);
Texture2DMS<uint4> coverage : register(t1, space0);
static int2 tint_pixel = (int2)0;

struct Input {
  float4 position : SV_Position;
};

struct Output {
  float4 colour : SV_Target0;
};

float4 darken() {
  return albedo.Load(int3(clamp(tint_pixel, (int2)0, int2(tint_dimensions(albedo, 0u).xy) - 1), 0)) * 0.5f;
}

void main(Input input, out Output output) {
  output = (Output)0;
  tint_pixel = int2(float4(input.position.xyz, 1.0f / input.position.w).xy);
  output.colour = darken() * float(coverage.Load(clamp(tint_pixel, (int2)0, int2(tint_dimensions_1(coverage).xy) - 1), int(min(1u, tint_dimensions_1(coverage).w - 1u))).x);
}
