ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  switch (inp.Load(0u)) {
    case 1u: {
      uint trips_left = 4294967295u;
      uint laps_left = 4294967295u;
      while (laps_left != 0u) {
        laps_left -= uint(trips_left == 0u);
        trips_left--;
      }
      break;
    }
    case 2u: {
      for (uint i = 0u; i <= 4294967294u; i++) {
        out_.Store(4u, i);
      }
      break;
    }
    case 3u: {
      uint trips_left = 4294967295u;
      uint laps_left = 4294967295u;
      for (uint i = 1u; i != 0u && laps_left != 0u; i += 2u) {
        laps_left -= uint(trips_left == 0u);
        trips_left--;
        out_.Store(8u, i);
      }
      break;
    }
    case 4u: {
      uint trips_left = 4294967295u;
      uint laps_left = 4294967295u;
      for (int i = 0; i < 10 && laps_left != 0u; i++) {
        laps_left -= uint(trips_left == 0u);
        trips_left--;
        i = asint(asuint(i) - 1u);
      }
      break;
    }
    case 5u: {
      uint trips_left = 4294967295u;
      uint laps_left = 4294967295u;
      do {
        laps_left -= uint(trips_left == 0u);
        trips_left--;
      } while (!(inp.Load(0u) == 0u || laps_left == 0u));
      break;
    }
    default: {
      out_.Store(0u, 1u);
      break;
    }
  }
}
