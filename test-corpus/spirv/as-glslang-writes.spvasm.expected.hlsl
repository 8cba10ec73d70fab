RWByteAddressBuffer result : register(u0, space0);
RWByteAddressBuffer given : register(u1, space0);

[numthreads(1, 1, 1)] void main() {
  uint last = 0u;
  uint _1 = given.Load(0u);
  uint2 sum = uint2(0u, 4u);
  for (uint i = 0u; i < _1; i++) {
    last = i + 1u;
    sum += (uint2)i;
  }
  result.Store4(0u, uint4(sum, last, _1 == 0u || _1 > 1u ? 1u : 0u));
}
