ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

bool tint_give_up(inout uint2 trips) {
  trips.x++;
  trips.y += uint(trips.x == 0u);
  return trips.y == 4294967295u;
}

[numthreads(1, 1, 1)] void main() {
  uint n = inp.Load(24u);
  uint2 trips = (uint2)0;
  while (n != 1u) {
    if (tint_give_up(trips)) {
      break;
    }
    if (n % 2u == 0u) {
      n /= 2u;
    } else {
      n = 3u * n + 1u;
    }
    out_.Store(0u, out_.Load(0u) + 1u);
  }
  uint2 trips_1 = (uint2)0;
  while (inp.Load(0u) > 0u) {
    if (tint_give_up(trips_1)) {
      break;
    }
    out_.Store(4u, 99u);
  }
}
