uint4 tint_dimensions(RWTexture2DMS<unorm float4> resource) {
  uint4 size = 0u;
  resource.GetDimensions(size.x, size.y, size.w);
  return size;
}

RWTexture2DMS<unorm float4> source : register(u0, space0);
RWTexture2DMSArray<uint> target : register(u1, space0);

struct Input {
  uint3 gl_GlobalInvocationID : SV_DispatchThreadID;
};

[numthreads(1, 1, 1)] void main(Input input) {
  int3 place = int3(input.gl_GlobalInvocationID);
  float4 last = source.sample[asint(asuint(int(tint_dimensions(source).w)) - 1u)][place.xy];
  target.sample[2][place] = uint4(last * 255.0f).x;
}
