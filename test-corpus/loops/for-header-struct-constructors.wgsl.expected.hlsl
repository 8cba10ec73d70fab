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

bool tint_give_up(inout uint2 trips) {
  trips.x++;
  trips.y += uint(trips.x == 0u);
  return trips.y == 4294967295u;
}

[numthreads(1, 1, 1)] void main() {
  uint2 trips = (uint2)0;
  for (Pair range = {inp.Load(8u), inp.Load(20u)}; range.low < range.high; range.low++) {
    if (tint_give_up(trips)) {
      break;
    }
    out_.Store(0u, out_.Load(0u) + range.low);
  }
  for (uint i = 0u; i < make_Pair(i, inp.Load(16u)).high; i++) {
    out_.Store(4u, out_.Load(4u) + 1u);
  }
  uint2 trips_1 = (uint2)0;
  for (Pair fib = {0u, 1u}; fib.high < inp.Load(60u); fib = make_Pair(fib.high, fib.low + fib.high)) {
    if (tint_give_up(trips_1)) {
      break;
    }
    out_.Store(8u, fib.high);
  }
}
