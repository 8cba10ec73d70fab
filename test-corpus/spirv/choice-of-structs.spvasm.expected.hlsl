RWByteAddressBuffer result : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  result.Store(0u, 4u);
  result.Store(4u, 6u);
}
