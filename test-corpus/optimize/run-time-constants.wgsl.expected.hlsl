ByteAddressBuffer numbers : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  out_.Store(0u, 7u);
  out_.Store(4u, 0u);
  out_.Store(8u, 2147483648u);
  out_.Store(12u, 2147483648u);
  out_.Store(16u, 2u);
  out_.Store(20u, numbers.Load(36u));
  out_.Store(24u, 0u);
  out_.Store(28u, numbers.Load(36u) << 1u);
}
