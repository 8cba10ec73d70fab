ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  for (uint i = 0u; i < 4u; i++) {
    out_.Store(i * 4u, i * i);
  }
  for (int i_1 = 10; i_1 > 0; i_1 -= 2) {
    out_.Store(16u, out_.Load(16u) + uint(i_1));
  }
  for (uint i_2 = inp.Load(8u); i_2 < inp.Load(28u); i_2++) {
    out_.Store(20u, out_.Load(20u) + i_2);
  }
  for (uint bit = 1u; bit <= 32u; bit <<= 1u) {
    out_.Store(24u, out_.Load(24u) | bit);
  }
}
