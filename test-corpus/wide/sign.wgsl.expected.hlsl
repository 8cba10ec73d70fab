RWByteAddressBuffer numbers : register(u0, space0);

struct Input {
  uint own : SV_GroupIndex;
};

[numthreads(3, 1, 1)] void main(Input input) {
  int64_t _1 = clamp(int64_t(uint64_t(numbers.Load(input.own * 2u * 4u)) | uint64_t(numbers.Load((input.own * 2u + 1u) * 4u)) << 32u), -1ll, 1ll);
  uint2 _2 = uint2(uint(_1), uint(_1 >> 32u));
  numbers.Store(input.own * 2u * 4u, _2.x);
  numbers.Store((input.own * 2u + 1u) * 4u, _2.y);
}
