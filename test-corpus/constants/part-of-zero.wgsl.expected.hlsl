struct Pair {
  uint4 first;
  float second;
};

typedef uint4 Array[2];

static const uint4 ZERO[2] = (Array)0;

RWByteAddressBuffer out_ : register(u0, space0);

uint out_size() {
  uint _0 = 0u;
  out_.GetDimensions(_0);
  return _0;
}

[numthreads(1, 1, 1)] void main() {
  Pair pair = (Pair)0;
  out_.Store2(0u, ~pair.first.zx);
  uint4 list[2] = ZERO;
  out_.Store2(min(1u, out_size() / 8u - 1u) * 8u, ~list[1].zx);
}
