ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

bool tint_give_up(inout uint2 trips) {
  trips.x++;
  trips.y += uint(trips.x == 0u);
  return trips.y == 4294967295u;
}

[numthreads(1, 1, 1)] void main() {
  uint i = 0u;
  for (; i < inp.Load(12u); i++) {
  }
  out_.Store(0u, i);
  uint2 trips = (uint2)0;
  for (uint j = 0u; !tint_give_up(trips); j += 2u) {
    if (j > inp.Load(20u)) {
      out_.Store(4u, j);
      break;
    }
  }
  uint k = 0u;
  while (k < inp.Load(16u)) {
    k++;
    out_.Store(8u, k);
  }
  uint2 trips_1 = (uint2)0;
  while (true) {
    out_.Store(12u, out_.Load(12u) + 1u);
    if (out_.Load(12u) == inp.Load(8u)) {
      break;
    }
    if (tint_give_up(trips_1)) {
      break;
    }
  }
}
