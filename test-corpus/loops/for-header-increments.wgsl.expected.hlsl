ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

bool tint_give_up(inout uint2 trips) {
  trips.x++;
  trips.y += uint(trips.x == 0u);
  return trips.y == 4294967295u;
}

[numthreads(1, 1, 1)] void main() {
  uint i = inp.Load(4u);
  for (i++; i < inp.Load(20u); i++) {
    out_.Store(0u, out_.Load(0u) + 1u);
  }
  out_.Store(4u, i);
  uint2 v = uint2(inp.Load(0u), inp.Load(20u));
  uint2 trips = (uint2)0;
  for (v.y--; v.y > 0u; v.y--) {
    if (tint_give_up(trips)) {
      break;
    }
    v.x++;
  }
  out_.Store(8u, v.x);
  out_.Store(12u, v.y);
}
