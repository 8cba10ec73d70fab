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
      uint2 trips_1 = (uint2)0;
      for (uint j = 0u; !tint_give_up(trips_1); j++) {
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
    if (tint_give_up(trips)) {
      break;
    }
    if (i == inp.Load(4u)) {
      continue;
    }
    out_.Store(0u, out_.Load(0u) + 1u);
  }
}
