ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  uint i = inp.Load(40u) * 10u;
  for (uint i_1 = 0u; i_1 < inp.Load(12u); i_1++) {
    uint i_2 = i_1 + 10u;
    out_.Store(0u, out_.Load(0u) + i_2);
  }
  out_.Store(4u, i);
  uint n = 0u;
  uint step_ = inp.Load(4u);
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  while (true) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    n += step_;
    uint step_1 = step_ * 7u;
    out_.Store(8u, out_.Load(8u) + step_1);
    uint step_2 = inp.Load(8u);
    out_.Store(12u, out_.Load(12u) + step_2);
    uint n_1 = n * step_2;
    if (n_1 == 6u || laps_left == 0u) {
      break;
    }
  }
}
