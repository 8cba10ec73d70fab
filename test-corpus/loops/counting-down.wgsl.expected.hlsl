ByteAddressBuffer n : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  for (int i = asint(n.Load(28u)); i > max(asint(n.Load(4u)), int(-2147483647)); i = asint(asuint(i) - 2u)) {
    out_.Store(0u, out_.Load(0u) + 1u);
  }
  float error = 1.0f;
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  while (true) {
    if (error > 0.3f && laps_left != 0u) {
      laps_left -= uint(trips_left == 0u);
      trips_left--;
      error *= 0.5f;
      out_.Store(4u, out_.Load(4u) + 1u);
    } else {
      break;
    }
  }
}
