RWTexture2DArray<float> probes : register(u0, space0);

struct Input {
  uint3 gl_GlobalInvocationID : SV_DispatchThreadID;
};

[numthreads(1, 1, 1)] void main(Input input) {
  int3 texel = int3(input.gl_GlobalInvocationID);
  probes[texel] = float4(probes[int3(1, 2, 15)], 0.0f, 0.0f, 1.0f).x;
}
