RWByteAddressBuffer extremes : register(u0, space0);

struct Input {
  uint id : SV_GroupIndex;
};

[numthreads(4, 1, 1)] void main(Input input) {
  uint64_t key = uint64_t(input.id) << 32u | uint64_t(10u - input.id);
  uint64_t old;
  extremes.InterlockedMax64(0u, key, old);
  uint64_t old_1;
  extremes.InterlockedMin64(8u, key, old_1);
}
