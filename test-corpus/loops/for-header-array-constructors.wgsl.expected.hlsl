typedef uint Array[2];

Array make_array(uint _1, uint _2) {
  uint _0[2] = {_1, _2};
  return _0;
}

typedef uint Array_1[3];

Array_1 make_array_1(uint _1, uint _2, uint _3) {
  uint _0[3] = {_1, _2, _3};
  return _0;
}

ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  for (uint i = make_array(inp.Load(4u), inp.Load(12u))[min(inp.Load(4u), 1u)]; i < 5u; i++) {
    out_.Store(0u, out_.Load(0u) + (i + 1u));
  }
  out_.Store(0u, out_.Load(0u) + 1u);
  uint j = 0u;
  for (; j < make_array(inp.Load(28u), inp.Load(8u))[min(inp.Load(0u), 1u)]; j++) {
  }
  out_.Store(4u, j);
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  for (uint k = 0u; k < 6u && laps_left != 0u; k += make_array_1(inp.Load(4u), inp.Load(8u), inp.Load(12u))[min(min(k, 2u), 2u)]) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    out_.Store(8u, out_.Load(8u) + 1u);
  }
}
