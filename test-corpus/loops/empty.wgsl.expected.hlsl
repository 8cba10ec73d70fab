ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  uint i = 0u;
  for (; i < inp.Load(20u); i++) {
  }
  out_.Store(0u, i);
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  while (false && laps_left != 0u) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
  }
  uint trips_left_1 = 4294967295u;
  uint laps_left_1 = 4294967295u;
  while (false && laps_left_1 != 0u) {
    laps_left_1 -= uint(trips_left_1 == 0u);
    trips_left_1--;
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
