ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);
static uint cursor = 0u;

uint log_(uint word) {
  out_.Store(min(cursor, 7u) * 4u, word);
  cursor++;
  return word;
}

[numthreads(1, 1, 1)] void main() {
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  for (log_(1u); cursor < inp.Load(16u) && laps_left != 0u; log_(2u)) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
  }
  uint trips_left_1 = 4294967295u;
  uint laps_left_1 = 4294967295u;
  for (uint limit = inp.Load(24u); cursor < limit && laps_left_1 != 0u; log_(3u)) {
    laps_left_1 -= uint(trips_left_1 == 0u);
    trips_left_1--;
    out_.Store(24u, out_.Load(24u) + limit);
  }
}
