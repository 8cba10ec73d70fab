RWByteAddressBuffer out_ : register(u0, space0);

uint append(inout uint number, uint digit) {
  number = number * 10u + digit;
  return digit + 1u;
}

[numthreads(1, 1, 1)] void main() {
  uint number = 0u;
  uint _1 = append(number, 1u);
  append(number, _1);
  out_.Store(0u, number);
}
