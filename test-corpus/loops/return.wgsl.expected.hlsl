ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

uint factors(uint product) {
  for (uint a = 3u; a < 6u; a++) {
    for (uint b = a; b < 6u; b++) {
      if (a * b == product) {
        return a * 10u + b;
      }
    }
  }
  return 99u;
}

uint only_returns() {
  uint i = 0u;
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  for (; laps_left != 0u; i += inp.Load(4u)) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    switch (i) {
      case 3u: {
        return i;
      }
      default: {
        break;
      }
    }
  }
  return 0u;
}

[numthreads(1, 1, 1)] void main() {
  out_.Store(0u, factors(inp.Load(48u)));
  out_.Store(4u, factors(inp.Load(52u)));
  out_.Store(8u, only_returns());
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  for (; laps_left != 0u; out_.Store(12u, out_.Load(12u) + 1u)) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    if (out_.Load(12u) == inp.Load(8u)) {
      return;
    }
  }
}
