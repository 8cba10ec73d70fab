RWByteAddressBuffer out_ : register(u0, space0);

float part(float x) {
  return x - floor(x);
}

[numthreads(1, 1, 1)] void main() {
  out_.Store(0u, asuint(part(-1.25f)));
}
