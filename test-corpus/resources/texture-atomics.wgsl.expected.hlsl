RWTexture2D<uint> counts : register(u0, space0);
RWTexture2DArray<int> nearest : register(u1, space0);

struct Input {
  uint3 id : SV_DispatchThreadID;
};

[numthreads(8, 8, 1)] void main(Input input) {
  uint old;
  InterlockedAdd(counts[int2(input.id.xy / 2u)], 1u, old);
  int old_1;
  InterlockedMin(nearest[int3((int2)0, int(input.id.z))], asint(0u - asuint(int(input.id.x))), old_1);
}
