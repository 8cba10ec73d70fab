ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

bool tint_give_up(inout uint2 trips) {
  trips.x++;
  trips.y += uint(trips.x == 0u);
  return trips.y == 4294967295u;
}

[numthreads(1, 1, 1)] void main() {
  uint i = 0u;
  uint2 trips = (uint2)0;
  for (bool again = false; ; again = true) {
    if (again) {
      i++;
      if (i == inp.Load(20u)) {
        break;
      }
    }
    if (tint_give_up(trips)) {
      break;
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
