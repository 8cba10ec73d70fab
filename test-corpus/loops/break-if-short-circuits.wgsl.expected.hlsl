ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

bool probe() {
  out_.Store(4u, out_.Load(4u) + 1u);
  return out_.Load(4u) == inp.Load(8u);
}

bool tint_give_up(inout uint2 trips) {
  trips.x++;
  trips.y += uint(trips.x == 0u);
  return trips.y == 4294967295u;
}

[numthreads(1, 1, 1)] void main() {
  uint2 trips = (uint2)0;
  while (!tint_give_up(trips)) {
    out_.Store(0u, out_.Load(0u) + 1u);
    bool _1;
    if (out_.Load(0u) > inp.Load(12u)) {
      _1 = probe();
    } else {
      _1 = false;
    }
    if (_1) {
      break;
    }
  }
}
