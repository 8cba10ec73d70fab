RWByteAddressBuffer Sums : register(u0, space0);

struct Input {
  uint gl_LocalInvocationIndex : SV_GroupIndex;
};

[numthreads(4, 1, 1)] void main(Input input) {
  uint64_t old;
  Sums.InterlockedAdd64(0u, 4294967295ull, old);
  DeviceMemoryBarrier();
  GroupMemoryBarrierWithGroupSync();
  if (input.gl_LocalInvocationIndex == 0u) {
    uint64_t _1 = min(uint64_t(Sums.Load(0u)) | uint64_t(Sums.Load(4u)) << 32u, uint64_t(Sums.Load(8u)) | uint64_t(Sums.Load(12u)) << 32u);
    uint2 _2 = uint2(uint(_1), uint(_1 >> 32u));
    Sums.Store(16u, _2.x);
    Sums.Store(20u, _2.y);
  }
}
