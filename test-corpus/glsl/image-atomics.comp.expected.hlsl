RWTexture2D<uint> counts : register(u0, space0);
RWTexture2DArray<int> layers : register(u1, space0);
RWByteAddressBuffer Results : register(u2, space0);

uint Results_size() {
  uint _0 = 0u;
  Results.GetDimensions(_0);
  return _0;
}

struct Input {
  uint3 gl_GlobalInvocationID : SV_DispatchThreadID;
};

[numthreads(1, 1, 1)] void main(Input input) {
  int3 at = int3(input.gl_GlobalInvocationID);
  uint old;
  InterlockedAnd(counts[at.xy], 1u, old);
  Results.Store(0u, old);
  uint old_1;
  InterlockedOr(counts[at.xy], 2u, old_1);
  Results.Store(min(1u, Results_size() / 4u - 1u) * 4u, old_1);
  uint old_2;
  InterlockedXor(counts[at.xy], 3u, old_2);
  Results.Store(min(2u, Results_size() / 4u - 1u) * 4u, old_2);
  uint old_3;
  InterlockedExchange(counts[at.xy], 4u, old_3);
  Results.Store(min(3u, Results_size() / 4u - 1u) * 4u, old_3);
  uint old_4;
  InterlockedCompareExchange(counts[at.xy], 5u, 6u, old_4);
  Results.Store(min(4u, Results_size() / 4u - 1u) * 4u, old_4);
  int old_5;
  InterlockedMax(layers[at], int(-7), old_5);
  Results.Store(min(5u, Results_size() / 4u - 1u) * 4u, uint(old_5));
  int old_6;
  InterlockedOr(layers[at], int(0), old_6);
  Results.Store(min(6u, Results_size() / 4u - 1u) * 4u, uint(old_6));
  int old_7;
  InterlockedExchange(layers[at], int(8), old_7);
}
