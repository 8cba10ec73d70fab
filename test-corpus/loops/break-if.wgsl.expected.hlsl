ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  uint total = 0u;
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  while (true) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    total += inp.Load(12u);
    if (total > 10u || laps_left == 0u) {
      break;
    }
  }
  out_.Store(0u, total);
  uint i = 0u;
  while (true) {
    bool was_last = i == inp.Load(16u);
    i++;
    if (was_last) {
      break;
    }
  }
  out_.Store(4u, i);
  do {
    out_.Store(8u, out_.Load(8u) + 1u);
  } while (false);
}
