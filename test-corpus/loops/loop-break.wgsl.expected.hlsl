ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

bool tint_give_up(inout uint2 trips) {
  trips.x++;
  trips.y += uint(trips.x == 0u);
  return trips.y == 4294967295u;
}

[numthreads(1, 1, 1)] void main() {
  uint sum = 0u;
  uint i = 0u;
  uint2 trips = (uint2)0;
  while (true) {
    sum += i;
    i++;
    if (i == inp.Load(20u)) {
      break;
    }
    if (tint_give_up(trips)) {
      break;
    }
    out_.Store(4u, i + 1u);
  }
  out_.Store(0u, sum);
}
