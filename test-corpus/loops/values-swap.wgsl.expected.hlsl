ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

uint tint_rem_u32(uint a, uint b) {
  uint divisor = b == 0u ? 1u : b;
  return a % divisor;
}

[numthreads(1, 1, 1)] void main() {
  uint a = inp.Load(4u);
  uint b = inp.Load(8u);
  uint c = inp.Load(12u);
  for (uint i = 0u; i < inp.Load(20u); i++) {
    uint first = a;
    a = b;
    b = c;
    c = first;
  }
  out_.Store(0u, a);
  out_.Store(4u, b);
  out_.Store(8u, c);
  uint x = 6u * inp.Load(32u);
  uint y = 2u * inp.Load(36u);
  while (y != 0u) {
    uint rest = tint_rem_u32(x, y);
    x = y;
    y = rest;
  }
  out_.Store(12u, x);
}
