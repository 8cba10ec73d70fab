ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);
static uint left_calls = 0u;
static uint right_calls = 0u;

bool left() {
  left_calls++;
  return left_calls <= inp.Load(12u);
}

bool right() {
  right_calls++;
  return true;
}

[numthreads(1, 1, 1)] void main() {
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  while (true) {
    bool _1;
    if (left()) {
      _1 = right();
    } else {
      _1 = false;
    }
    if (!(_1 && laps_left != 0u)) {
      break;
    }
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    out_.Store(0u, out_.Load(0u) + 1u);
    out_.Store(4u, left_calls);
  }
  out_.Store(8u, left_calls);
  out_.Store(12u, right_calls);
}
