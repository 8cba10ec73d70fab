uint tint_size(RWByteAddressBuffer resource) {
  uint size = 0u;
  resource.GetDimensions(size);
  return size;
}

RWByteAddressBuffer out_ : register(u0, space0);
groupshared uint big[1000];
groupshared bool flag;

[numthreads(1, 1, 1)] void main() {
  flag = false;
  for (uint i = 0u; i < 1000u; i++) {
    big[i] = 0u;
  }
  out_.Store(0u, big[999]);
  out_.Store(min(1u, tint_size(out_) / 4u - 1u) * 4u, uint(flag));
}
