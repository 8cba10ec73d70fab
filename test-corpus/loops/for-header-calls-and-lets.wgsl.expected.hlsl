ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);
static uint cursor = 0u;

uint log_(uint word) {
  out_.Store(min(cursor, 7u) * 4u, word);
  cursor++;
  return word;
}

bool tint_give_up(inout uint2 trips) {
  trips.x++;
  trips.y += uint(trips.x == 0u);
  return trips.y == 4294967295u;
}

[numthreads(1, 1, 1)] void main() {
  uint2 trips = (uint2)0;
  for (log_(1u); cursor < inp.Load(16u); log_(2u)) {
    if (tint_give_up(trips)) {
      break;
    }
  }
  uint2 trips_1 = (uint2)0;
  for (uint limit = inp.Load(24u); cursor < limit; log_(3u)) {
    if (tint_give_up(trips_1)) {
      break;
    }
    out_.Store(24u, out_.Load(24u) + limit);
  }
}
