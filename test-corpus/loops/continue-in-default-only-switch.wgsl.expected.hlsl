ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  for (uint i = 0u; i < inp.Load(16u); i++) {
    switch (i) {
      default: {
        if (i == 1u) {
          continue;
        }
        if (i == 2u) {
          break;
        }
        out_.Store(0u, out_.Load(0u) + 1u);
        break;
      }
    }
    out_.Store(4u, out_.Load(4u) + 1u);
  }
}
