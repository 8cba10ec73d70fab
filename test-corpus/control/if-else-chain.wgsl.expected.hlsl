ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

bool below(uint value, uint limit) {
  out_.Store(16u, out_.Load(16u) + 1u);
  return value < limit;
}

[numthreads(1, 1, 1)] void main() {
  for (uint i = 0u; i < 4u; i++) {
    if (below(i, inp.Load(4u))) {
      out_.Store(i * 4u, 10u);
    } else if (below(i, inp.Load(8u))) {
      out_.Store(i * 4u, 20u);
    } else if (below(i, inp.Load(12u))) {
      out_.Store(i * 4u, 30u);
    } else {
      out_.Store(i * 4u, 40u);
    }
  }
}
