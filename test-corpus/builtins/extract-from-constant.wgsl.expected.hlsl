ByteAddressBuffer n : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

int tint_extractBits_i32(int x, uint offset, uint count) {
  uint _1 = min(offset, 32u);
  uint _2 = min(count, 32u - _1);
  uint above = 32u - _2;
  return _2 == 0u ? int(0) : asint(asuint(x) << (above - _1 & 31u)) >> (above & 31u);
}

uint tint_extractBits_u32(uint x, uint offset, uint count) {
  uint _1 = min(offset, 32u);
  uint _2 = min(count, 32u - _1);
  uint above = 32u - _2;
  return _2 == 0u ? 0u : x << (above - _1 & 31u) >> (above & 31u);
}

[numthreads(1, 1, 1)] void main() {
  out_.Store(0u, asuint(tint_extractBits_i32(1826851419, n.Load(0u), n.Load(160u))));
  out_.Store(4u, asuint(tint_extractBits_i32(-1, n.Load(4u), n.Load(124u))));
  out_.Store(8u, asuint(int(tint_extractBits_u32(1826816000u, n.Load(52u), n.Load(76u)))));
  out_.Store(12u, asuint(tint_extractBits_i32(-1, n.Load(128u), n.Load(20u))));
}
