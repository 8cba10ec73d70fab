ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  for (uint i = 0u; i < inp.Load(40u); i++) {
    if (i % 2u == 0u) {
      continue;
    }
    out_.Store(0u, out_.Load(0u) + i);
  }
  uint j = 0u;
  while (j < inp.Load(20u)) {
    j++;
    if (j == 3u) {
      continue;
    }
    out_.Store(4u, out_.Load(4u) + j);
  }
}
