ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  uint i = 0u;
  for (bool again = false; ; again = true) {
    if (again) {
      out_.Store(12u, out_.Load(12u) + 1u);
      i++;
      if (i == inp.Load(32u)) {
        break;
      }
    }
    switch (i & 1u) {
      case 1u: {
        switch (i & 2u) {
          case 2u: {
            switch (i & 4u) {
              case 4u: {
                continue;
              }
              default: {
                break;
              }
            }
            out_.Store(0u, out_.Load(0u) + 1u);
            break;
          }
          default: {
            break;
          }
        }
        out_.Store(4u, out_.Load(4u) + 1u);
        break;
      }
      default: {
        break;
      }
    }
    out_.Store(8u, out_.Load(8u) + 1u);
  }
}
