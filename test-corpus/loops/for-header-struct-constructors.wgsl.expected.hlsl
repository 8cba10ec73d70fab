struct Pair {
  uint low;
  uint high;
};

Pair make_Pair(uint _1, uint _2) {
  Pair _0 = {_1, _2};
  return _0;
}

ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

bool is_ordered(Pair pair) {
  return pair.low < pair.high;
}

[numthreads(1, 1, 1)] void main() {
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  for (Pair range = {inp.Load(8u), inp.Load(20u)}; range.low < range.high && laps_left != 0u; range.low++) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    out_.Store(0u, out_.Load(0u) + range.low);
  }
  uint trips_left_1 = 4294967295u;
  uint laps_left_1 = 4294967295u;
  for (uint i = 0u; is_ordered(make_Pair(i, inp.Load(16u))) && laps_left_1 != 0u; i++) {
    laps_left_1 -= uint(trips_left_1 == 0u);
    trips_left_1--;
    out_.Store(4u, out_.Load(4u) + 1u);
  }
  uint trips_left_2 = 4294967295u;
  uint laps_left_2 = 4294967295u;
  for (Pair fib = {0u, 1u}; fib.high < inp.Load(60u) && laps_left_2 != 0u; fib = make_Pair(fib.high, fib.low + fib.high)) {
    laps_left_2 -= uint(trips_left_2 == 0u);
    trips_left_2--;
    out_.Store(8u, fib.high);
  }
}
