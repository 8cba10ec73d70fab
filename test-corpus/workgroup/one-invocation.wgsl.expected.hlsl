RWByteAddressBuffer out_ : register(u0, space0);
groupshared uint big[1000];
groupshared bool flag;

uint out_size() {
  uint _0 = 0u;
  out_.GetDimensions(_0);
  return _0;
}

[numthreads(1, 1, 1)] void main() {
  flag = false;
  for (uint i = 0u; i < 1000u; i++) {
    big[i] = 0u;
  }
  out_.Store(0u, big[999]);
  out_.Store(min(1u, out_size() / 4u - 1u) * 4u, uint(flag));
}
