RWByteAddressBuffer out_ : register(u0, space0);
static uint counter = 0u;

uint bump() {
  counter++;
  return counter;
}

[numthreads(1, 1, 1)] void main() {
  uint _1 = counter;
  out_.Store(0u, _1 + bump());
  uint _2 = counter;
  uint _3 = bump();
  out_.Store(4u, _2 + _3 * (counter - 1u));
  uint _4 = counter;
  uint _5 = bump();
  uint3 digits = uint3(_4, _5, bump());
  out_.Store(8u, digits.x * 100u + digits.y * 10u + digits.z);
  uint earlier = counter + 1u;
  counter = 5u;
  out_.Store(12u, earlier);
  uint _6 = min(bump(), 7u);
  uint _7 = out_.Load(_6 * 4u);
  out_.Store(_6 * 4u, _7 + bump());
  out_.Store(28u, counter);
}
