ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  uint i = 0u;
  for (bool again = false; ; again = true) {
    if (again) {
      i++;
      if (i == inp.Load(20u)) {
        break;
      }
    }
    switch (i % 2u) {
      case 0u: {
        continue;
      }
      default: {
        break;
      }
    }
    out_.Store(0u, out_.Load(0u) + 1u);
  }
  out_.Store(4u, i);
}
