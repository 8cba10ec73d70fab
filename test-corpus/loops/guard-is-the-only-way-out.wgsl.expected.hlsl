ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

uint find(uint wanted) {
  uint at = 0u;
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  while (laps_left != 0u) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    if (inp.Load(min(at, 15u) * 4u) == wanted) {
      return at;
    }
    at = inp.Load(min(at + 1u, 15u) * 4u);
  }
  return 0u;
}

void store_if_near(uint index) {
  if (index >= 8u) {
    uint trips_left = 4294967295u;
    uint laps_left = 4294967295u;
    while (laps_left != 0u) {
      laps_left -= uint(trips_left == 0u);
      trips_left--;
      if (inp.Load(min(out_.Load(4u), 15u) * 4u) == 0u) {
        return;
      }
      out_.Store(4u, out_.Load(4u) + 1u);
    }
    return;
  }
  out_.Store(index * 4u, 5u);
}

[numthreads(1, 1, 1)] void main() {
  uint index = find(2u);
  out_.Store(0u, index);
  if (index >= 8u) {
    for (int i = 0; i < 2; i++) {
      uint trips_left = 4294967295u;
      uint laps_left = 4294967295u;
      while (laps_left != 0u) {
        laps_left -= uint(trips_left == 0u);
        trips_left--;
        out_.Store(4u, out_.Load(4u) + 1u);
      }
    }
  }
  out_.Store(min(index, 7u) * 4u, 7u);
  while (true) {
    store_if_near(inp.Load(12u));
    if (true) {
      break;
    }
  }
}
