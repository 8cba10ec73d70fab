ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  uint i = 0u;
  for (bool again = false; ; again = true) {
    if (again) {
      out_.Store(4u, out_.Load(4u) + 1u);
      i++;
    }
    if (i == inp.Load(24u)) {
      break;
    }
    switch (i) {
      case 0u:
      case 3u: {
        continue;
      }
      case 1u: {
        break;
      }
      case 2u: {
        if (inp.Load(0u) == 1u) {
          continue;
        }
        out_.Store(8u, out_.Load(8u) + 2u);
        break;
      }
      default: {
        out_.Store(8u, out_.Load(8u) + 100u);
        break;
      }
    }
    out_.Store(0u, out_.Load(0u) + 1u);
  }
}
