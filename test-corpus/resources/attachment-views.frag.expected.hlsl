uint4 tint_dimensions(Texture2DArray<float4> resource, uint level) {
  uint4 size = 0u;
  resource.GetDimensions(level, size.x, size.y, size.z, size.w);
  return size;
}

Texture2DArray<float4> albedo : register(t0, space0);
static int2 tint_pixel = (int2)0;

struct Input {
  float4 position : SV_Position;
  uint view_index : SV_ViewID;
};

struct Output {
  float4 colour : SV_Target0;
};

void main(Input input, out Output output) {
  output = (Output)0;
  tint_pixel = int2(float4(input.position.xyz, 1.0f / input.position.w).xy);
  output.colour = albedo.Load(int4(clamp(tint_pixel, (int2)0, int2(tint_dimensions(albedo, 0u).xy) - 1), clamp(int(input.view_index), int(0), int(tint_dimensions(albedo, 0u).z) - 1), 0));
}
