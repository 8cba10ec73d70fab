ByteAddressBuffer field : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

uint tint_insertBits_u32(uint x, uint bits, uint offset, uint count) {
  uint _1 = min(offset, 32u);
  uint _2 = min(count, 32u - _1);
  uint mask = (_2 == 0u ? 0u : 4294967295u >> (32u - _2 & 31u)) << (_1 & 31u);
  return x & ~mask | bits << (_1 & 31u) & mask;
}

int2 tint_insertBits_vec2i32(int2 x, int2 bits, uint offset, uint count) {
  uint _1 = min(offset, 32u);
  uint _2 = min(count, 32u - _1);
  int2 mask = (int2)int((_2 == 0u ? 0u : 4294967295u >> (32u - _2 & 31u)) << (_1 & 31u));
  return x & ~mask | asint(asuint(bits) << (uint2)(_1 & 31u)) & mask;
}

[numthreads(1, 1, 1)] void main() {
  out_.Store(0u, tint_insertBits_u32(305419896u, 0u, 0u, field.Load(0u)));
  out_.Store(4u, tint_insertBits_u32(305419896u, 15u, field.Load(4u), 4u));
  out_.Store(8u, tint_insertBits_u32(8u, 16702650u, 8u, field.Load(8u)));
  out_.Store(12u, uint(tint_insertBits_vec2i32((int2)1, (int2)-1, 8u, field.Load(8u)).y));
}
