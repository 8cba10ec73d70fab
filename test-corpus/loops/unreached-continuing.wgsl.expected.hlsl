RWByteAddressBuffer result : register(u0, space0);
RWByteAddressBuffer items : register(u1, space0);

[numthreads(1, 1, 1)] void main() {
  while (true) {
    result.Store(0u, 7u);
    break;
  }
}
