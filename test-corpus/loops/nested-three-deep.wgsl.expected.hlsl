ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  for (uint i = 0u; i < inp.Load(12u); i++) {
    out_.Store(12u, out_.Load(12u) + 1u);
    if (i == 1u) {
      continue;
    }
    uint j = 0u;
    while (true) {
      if (j == inp.Load(8u)) {
        break;
      }
      j++;
      uint k = 0u;
      for (bool again = false; ; again = true) {
        if (again) {
          k++;
          if (k == inp.Load(12u)) {
            break;
          }
        }
        if (k == 1u) {
          continue;
        }
        out_.Store(0u, out_.Load(0u) + 1u);
      }
      out_.Store(4u, out_.Load(4u) + 1u);
    }
    out_.Store(8u, out_.Load(8u) + 1u);
  }
}
