RWByteAddressBuffer numbers : register(u0, space0);

uint numbers_size() {
  uint _0 = 0u;
  numbers.GetDimensions(_0);
  return _0;
}

[numthreads(1, 1, 1)] void main() {
  float _1 = asfloat(numbers.Load(0u));
  float _2 = asfloat(numbers.Load(min(1u, numbers_size() / 4u - 1u) * 4u));
  uint _3 = numbers.Load(min(2u, numbers_size() / 4u - 1u) * 4u);
  precise float _4 = _1 + _2;
  float _5 = _4;
  precise float _6 = _5 - _1;
  numbers.Store(min(3u, numbers_size() / 4u - 1u) * 4u, asuint(_6));
  float2 _7 = (float2)_1;
  precise float2 _8 = _7 + float2(_2, asfloat(_3)) - _7;
  numbers.Store(min(4u, numbers_size() / 4u - 1u) * 4u, asuint(_8.x));
  numbers.Store(min(5u, numbers_size() / 4u - 1u) * 4u, asuint(_8.y));
}
