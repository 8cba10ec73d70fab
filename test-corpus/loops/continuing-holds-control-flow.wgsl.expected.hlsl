ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  uint i = 0u;
  for (bool again = false; ; again = true) {
    if (again) {
      switch (i) {
        case 0u: {
          out_.Store(4u, out_.Load(4u) + 1u);
          break;
        }
        default: {
          if (i > 5u) {
            break;
          }
          out_.Store(4u, out_.Load(4u) + 10u);
          break;
        }
      }
      uint trips_left = 4294967295u;
      uint laps_left = 4294967295u;
      for (uint j = 0u; laps_left != 0u; j++) {
        laps_left -= uint(trips_left == 0u);
        trips_left--;
        if (j == 1u) {
          continue;
        }
        if (j == inp.Load(16u)) {
          break;
        }
        out_.Store(8u, out_.Load(8u) + 1u);
      }
      i++;
      if (i == inp.Load(12u)) {
        break;
      }
    }
    if (i == inp.Load(4u)) {
      continue;
    }
    out_.Store(0u, out_.Load(0u) + 1u);
  }
}
