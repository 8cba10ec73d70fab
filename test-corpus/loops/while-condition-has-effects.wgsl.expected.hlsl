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

bool tint_give_up(inout uint2 trips) {
  trips.x++;
  trips.y += uint(trips.x == 0u);
  return trips.y == 4294967295u;
}

[numthreads(1, 1, 1)] void main() {
  uint2 trips = (uint2)0;
  while (true) {
    bool _1;
    if (left()) {
      _1 = right();
    } else {
      _1 = false;
    }
    if (!_1) {
      break;
    }
    if (tint_give_up(trips)) {
      break;
    }
    out_.Store(0u, out_.Load(0u) + 1u);
    out_.Store(4u, left_calls);
  }
  out_.Store(8u, left_calls);
  out_.Store(12u, right_calls);
}
