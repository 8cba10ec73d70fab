ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  uint i = 0u;
  for (; i < inp.Load(12u); i++) {
  }
  out_.Store(0u, i);
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  for (uint j = 0u; laps_left != 0u; j += 2u) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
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
  uint trips_left_1 = 4294967295u;
  uint laps_left_1 = 4294967295u;
  while (true) {
    out_.Store(12u, out_.Load(12u) + 1u);
    laps_left_1 -= uint(trips_left_1 == 0u);
    trips_left_1--;
    if (out_.Load(12u) == inp.Load(8u) || laps_left_1 == 0u) {
      break;
    }
  }
}
