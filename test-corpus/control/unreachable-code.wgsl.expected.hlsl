ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

uint pick(bool first) {
  if (first) {
    return 1u;
  } else {
    return 2u;
  }
}

[numthreads(1, 1, 1)] void main() {
  out_.Store(0u, pick(inp.Load(0u) == 1u));
  out_.Store(4u, 1u);
}
