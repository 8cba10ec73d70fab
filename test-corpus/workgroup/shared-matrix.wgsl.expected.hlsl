RWByteAddressBuffer results : register(u0, space0);
groupshared float4x2 points;

struct Input {
  uint i : SV_GroupIndex;
};

[numthreads(4, 1, 1)] void main(Input input) {
  if (input.i < 1u) {
    points = (float4x2)0;
  }
  GroupMemoryBarrierWithGroupSync();
  if (input.i == 0u) {
    points = float4x2(float2(1.0f, 2.0f), float2(3.0f, 4.0f), float2(5.0f, 6.0f), float2(7.0f, 0.0f));
  }
  GroupMemoryBarrierWithGroupSync();
  results.Store(input.i * 4u, asuint(points[input.i][input.i % 2u]));
}
