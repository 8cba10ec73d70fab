ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  uint i = 0u;
  while (i < inp.Load(16u)) {
    uint square = i * i;
    uint next = i;
    next++;
    out_.Store(0u, out_.Load(0u) + square);
    out_.Store(4u, out_.Load(4u) + 1u);
    i = next;
  }
  out_.Store(8u, i);
}
