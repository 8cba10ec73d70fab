ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  uint i = 0u;
  uint before;
  for (bool again = false; ; again = true) {
    if (again) {
      out_.Store(16u, out_.Load(16u) + 1u);
      out_.Store(20u, out_.Load(20u) + before);
      i++;
    }
    if (i == inp.Load(32u)) {
      break;
    }
    before = i;
    if (i % 2u == 1u) {
      out_.Store(0u, out_.Load(0u) + 1u);
      continue;
    }
    if (i < 4u) {
      if (i == 0u) {
        out_.Store(4u, out_.Load(4u) + 1u);
        continue;
      } else {
        out_.Store(8u, out_.Load(8u) + 1u);
        continue;
      }
    }
    out_.Store(12u, out_.Load(12u) + 1u);
  }
}
