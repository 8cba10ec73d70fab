RWByteAddressBuffer o : register(u0, space0);
groupshared uint64_t sum;

struct Input {
  uint id : SV_GroupIndex;
};

[numthreads(4, 1, 1)] void main(Input input) {
  if (input.id < 1u) {
    uint64_t old;
    InterlockedExchange(sum, 0ull, old);
  }
  GroupMemoryBarrierWithGroupSync();
  uint64_t old;
  InterlockedAdd(sum, 2147483648ull, old);
  int64_t old_1;
  o.InterlockedAdd64(8u, -4294967296ll, old_1);
  uint64_t old_2;
  o.InterlockedAdd64(32u, 1ull << (32u + input.id & 63u), old_2);
  GroupMemoryBarrierWithGroupSync();
  DeviceMemoryBarrierWithGroupSync();
  if (input.id == 0u) {
    uint64_t old_3;
    InterlockedOr(sum, 0ull, old_3);
    uint64_t _1 = old_3;
    uint2 _2 = uint2(uint(_1), uint(_1 >> 32u));
    o.Store(0u, _2.x);
    o.Store(4u, _2.y);
    uint64_t old_4;
    o.InterlockedMax64(32u, 9223372101279285248ull, old_4);
    uint64_t old_5;
    o.InterlockedExchange64(16u, 4294967296ull, old_5);
    uint64_t _3 = old_5;
    uint2 _4 = uint2(uint(_3), uint(_3 >> 32u));
    o.Store(24u, _4.x);
    o.Store(28u, _4.y);
    uint trips_left = 4294967295u;
    uint laps_left = 4294967295u;
    while (true) {
      uint64_t old_6;
      o.InterlockedCompareExchange64(16u, 4294967296ull, 4294967301ull, old_6);
      if (!(!(old_6 == 4294967296ull) && laps_left != 0u)) {
        break;
      }
      laps_left -= uint(trips_left == 0u);
      trips_left--;
    }
  }
}
