ByteAddressBuffer n : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

uint tint_extractBits_u32(uint x, uint offset, uint count) {
  uint _1 = min(offset, 32u);
  uint _2 = min(count, 32u - _1);
  uint above = 32u - _2;
  return _2 == 0u ? 0u : x << (above - _1 & 31u) >> (above & 31u);
}

int tint_extractBits_i32(int x, uint offset, uint count) {
  uint _1 = min(offset, 32u);
  uint _2 = min(count, 32u - _1);
  uint above = 32u - _2;
  return _2 == 0u ? int(0) : asint(asuint(x) << (above - _1 & 31u)) >> (above & 31u);
}

uint tint_insertBits_u32(uint x, uint bits, uint offset, uint count) {
  uint _1 = min(offset, 32u);
  uint _2 = min(count, 32u - _1);
  uint mask = (_2 == 0u ? 0u : 4294967295u >> (32u - _2 & 31u)) << (_1 & 31u);
  return x & ~mask | bits << (_1 & 31u) & mask;
}

uint2 tint_insertBits_vec2u32(uint2 x, uint2 bits, uint offset, uint count) {
  uint _1 = min(offset, 32u);
  uint _2 = min(count, 32u - _1);
  uint2 mask = (uint2)((_2 == 0u ? 0u : 4294967295u >> (32u - _2 & 31u)) << (_1 & 31u));
  return x & ~mask | bits << (uint2)(_1 & 31u) & mask;
}

[numthreads(1, 1, 1)] void main() {
  out_.Store(0u, 31u - uint(firstbithigh(n.Load(0u))));
  out_.Store(4u, 31u - uint(firstbithigh(n.Load(48u))));
  out_.Store(8u, min(firstbitlow(n.Load(0u)), 32u));
  out_.Store(12u, uint(int2(min(firstbitlow(uint2((int2)asint(0u - asuint(int(n.Load(48u)))))), (uint2)32u)).y));
  out_.Store(16u, countbits(n.Load(48u)));
  out_.Store(20u, uint(firstbithigh(n.Load(0u))));
  int _1 = asint(0u - asuint(int(n.Load(48u))));
  out_.Store(24u, uint(int(firstbithigh(_1 ^ _1 >> 31u))));
  out_.Store(28u, firstbitlow(n.Load(0u)));
  out_.Store(32u, firstbitlow(n.Load(48u)));
  out_.Store(36u, reversebits(n.Load(48u)));
  out_.Store(40u, uint(firstbithigh(n.Load(48u))) * 100000u);
  uint word = 3735928559u * n.Load(4u);
  out_.Store(44u, tint_extractBits_u32(word, 0u, 4u));
  out_.Store(48u, uint(tint_extractBits_i32(int(word), n.Load(0u), n.Load(16u))));
  out_.Store(52u, tint_extractBits_u32(word, n.Load(96u), n.Load(400u)));
  out_.Store(56u, tint_extractBits_u32(word, n.Load(160u), n.Load(16u)));
  out_.Store(60u, uint(tint_extractBits_i32(int(word), n.Load(16u), n.Load(0u))));
  out_.Store(64u, tint_extractBits_u32(word, n.Load(0u), n.Load(128u)));
  out_.Store(68u, tint_insertBits_u32(word, 0u, 4u, 8u));
  out_.Store(72u, tint_insertBits_vec2u32((uint2)word, (uint2)255u, n.Load(112u), n.Load(32u)).y);
  out_.Store(76u, tint_insertBits_u32(word, n.Load(48u), n.Load(0u), n.Load(128u)));
  out_.Store(80u, tint_insertBits_u32(word, 0u, n.Load(128u), n.Load(4u)));
}
