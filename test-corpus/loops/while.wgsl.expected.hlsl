ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  uint n = inp.Load(24u);
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  while (n != 1u && laps_left != 0u) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    if (n % 2u == 0u) {
      n /= 2u;
    } else {
      n = 3u * n + 1u;
    }
    out_.Store(0u, out_.Load(0u) + 1u);
  }
  uint trips_left_1 = 4294967295u;
  uint laps_left_1 = 4294967295u;
  while (inp.Load(0u) > 0u && laps_left_1 != 0u) {
    laps_left_1 -= uint(trips_left_1 == 0u);
    trips_left_1--;
    out_.Store(4u, 99u);
  }
}
