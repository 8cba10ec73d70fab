ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  for (uint i = 0u; i < inp.Load(12u); i++) {
    switch (i) {
      case 0u: {
        continue;
      }
      case 1u: {
        for (uint j = 0u; j < inp.Load(12u); j++) {
          switch (j) {
            case 1u: {
              continue;
            }
            default: {
              uint k = 0u;
              for (bool again = false; ; again = true) {
                if (again) {
                  k++;
                  if (k == inp.Load(16u)) {
                    break;
                  }
                }
                switch (k) {
                  case 0u:
                  case 2u: {
                    out_.Store(0u, out_.Load(0u) + 1u);
                    break;
                  }
                  default: {
                    continue;
                  }
                }
                out_.Store(4u, out_.Load(4u) + k / 2u);
              }
              break;
            }
          }
          out_.Store(8u, out_.Load(8u) + 1u);
        }
        out_.Store(12u, out_.Load(12u) + 1u);
        break;
      }
      default: {
        out_.Store(16u, out_.Load(16u) + 1u);
        break;
      }
    }
    out_.Store(20u, out_.Load(20u) + 1u);
  }
}
