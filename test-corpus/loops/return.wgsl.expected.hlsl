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

bool tint_give_up(inout uint2 trips) {
  trips.x++;
  trips.y += uint(trips.x == 0u);
  return trips.y == 4294967295u;
}

uint only_returns() {
  uint i = 0u;
  uint2 trips = (uint2)0;
  for (; !tint_give_up(trips); i += inp.Load(4u)) {
    switch (i) {
      case 3u: {
        return i;
      }
      default: {
        break;
      }
    }
  }
  return (uint)0;
}

[numthreads(1, 1, 1)] void main() {
  out_.Store(0u, factors(inp.Load(48u)));
  out_.Store(4u, factors(inp.Load(52u)));
  out_.Store(8u, only_returns());
  uint2 trips = (uint2)0;
  for (; !tint_give_up(trips); out_.Store(12u, out_.Load(12u) + 1u)) {
    if (out_.Load(12u) == inp.Load(8u)) {
      return;
    }
  }
}
