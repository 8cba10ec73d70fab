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
  while (i < inp.Load(16u)) {
    if (tint_give_up(trips)) {
      break;
    }
    uint square = i * i;
    uint next = i;
    next++;
    out_.Store(0u, out_.Load(0u) + square);
    out_.Store(4u, out_.Load(4u) + 1u);
    i = next;
  }
  out_.Store(8u, i);
}
