ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  uint sum = 0u;
  uint i = 0u;
  while (true) {
    sum += i;
    i++;
    if (i == inp.Load(20u)) {
      break;
    }
    out_.Store(4u, i + 1u);
  }
  out_.Store(0u, sum);
}
