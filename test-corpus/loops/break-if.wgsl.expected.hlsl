ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

bool tint_give_up(inout uint2 trips) {
  trips.x++;
  trips.y += uint(trips.x == 0u);
  return trips.y == 4294967295u;
}

[numthreads(1, 1, 1)] void main() {
  uint total = 0u;
  uint2 trips = (uint2)0;
  while (!tint_give_up(trips)) {
    total += inp.Load(12u);
    if (total > 10u) {
      break;
    }
  }
  out_.Store(0u, total);
  uint i = 0u;
  uint2 trips_1 = (uint2)0;
  while (!tint_give_up(trips_1)) {
    bool was_last = i == inp.Load(16u);
    i++;
    if (was_last) {
      break;
    }
  }
  out_.Store(4u, i);
  do {
    out_.Store(8u, out_.Load(8u) + 1u);
  } while (false);
}
