ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

bool probe() {
  out_.Store(4u, out_.Load(4u) + 1u);
  return out_.Load(4u) == inp.Load(8u);
}

[numthreads(1, 1, 1)] void main() {
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  while (true) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    out_.Store(0u, out_.Load(0u) + 1u);
    bool _1;
    if (out_.Load(0u) > inp.Load(12u)) {
      _1 = probe();
    } else {
      _1 = false;
    }
    if (_1 || laps_left == 0u) {
      break;
    }
  }
}
