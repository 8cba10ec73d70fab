RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  uint _1 = out_.Load(0u);
  out_.Store(0u, 1u);
  uint _2 = _1 + 2u;
  if (_2 >= 2u) {
    return;
  }
  out_.Store(_2 * 4u, 2u);
}
