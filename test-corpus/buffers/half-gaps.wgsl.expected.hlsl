ByteAddressBuffer gap : register(t1, space0);
ByteAddressBuffer tails : register(t2, space0);
RWByteAddressBuffer out_ : register(u0, space0);

float2 tint_unpack2x16float(uint word) {
  return f16tof32(uint2(word & 65535u, word >> 16u));
}

[numthreads(1, 1, 1)] void main() {
  out_.Store(0u, uint(clamp(tint_unpack2x16float(gap.Load(4u)).x, 0.0f, 4294967000.0f)));
  out_.Store(4u, uint(clamp(tint_unpack2x16float(gap.Load(4u)).y, 0.0f, 4294967000.0f)));
  out_.Store(8u, uint(clamp(tint_unpack2x16float(tails.Load(12u)).y, 0.0f, 4294967000.0f)));
  out_.Store(12u, uint(clamp(f16tof32(f32tof16(tint_unpack2x16float(gap.Load(0u)).x + 2048.0f)), 0.0f, 4294967000.0f)) & 4294967293u);
  out_.Store(16u, uint(clamp(float2(tint_unpack2x16float(gap.Load(0u)).x, true ? 2.0f : tint_unpack2x16float(gap.Load(0u)).x).y, 0.0f, 4294967000.0f)));
}
