uint4 tint_dimensions(RWTexture2DArray<float4> resource) {
  uint4 size = 0u;
  resource.GetDimensions(size.x, size.y, size.z);
  return size;
}

uint4 tint_dimensions_1(RWTexture1D<float> resource) {
  uint4 size = 0u;
  resource.GetDimensions(size.x);
  return size;
}

RWTexture2DArray<float4> source : register(u0, space0);
RWTexture2D<unorm float4> screen : register(u1, space0);
RWTexture1D<float> heights : register(u2, space0);
RWTexture3D<unorm float4> history : register(u3, space0);

struct Input {
  uint3 id : SV_DispatchThreadID;
};

[numthreads(8, 8, 1)] void main(Input input) {
  float4 color = source[int3(int2(input.id.xy), int(tint_dimensions(source).z - 1u))];
  screen[int2(input.id.xy)] = color;
  history[int3(input.id)] = color;
  heights[int(input.id.x)] = color.x;
  DeviceMemoryBarrierWithGroupSync();
  heights[int(tint_dimensions_1(heights).x - 1u)] = (history[int3(input.id.yxz)] + float4(heights[0], 0.0f, 0.0f, 1.0f)).x;
}
