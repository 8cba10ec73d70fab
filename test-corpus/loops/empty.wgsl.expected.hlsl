ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

bool tint_give_up(inout uint2 trips) {
  trips.x++;
  trips.y += uint(trips.x == 0u);
  return trips.y == 4294967295u;
}

[numthreads(1, 1, 1)] void main() {
  uint i = 0u;
  for (; i < inp.Load(20u); i++) {
  }
  out_.Store(0u, i);
  uint2 trips = (uint2)0;
  while (false) {
    if (tint_give_up(trips)) {
      break;
    }
  }
  uint2 trips_1 = (uint2)0;
  while (false) {
    if (tint_give_up(trips_1)) {
      break;
    }
  }
  while (true) {
    break;
  }
  do {
  } while (false);
  while (true) {
    out_.Store(4u, out_.Load(4u) + 1u);
    break;
  }
}
