ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  uint i = inp.Load(4u);
  for (i++; i < inp.Load(20u); i++) {
    out_.Store(0u, out_.Load(0u) + 1u);
  }
  out_.Store(4u, i);
  uint2 v = uint2(inp.Load(0u), inp.Load(20u));
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  for (v.y--; v.y > 0u && laps_left != 0u; v.y--) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    v.x++;
  }
  out_.Store(8u, v.x);
  out_.Store(12u, v.y);
}
