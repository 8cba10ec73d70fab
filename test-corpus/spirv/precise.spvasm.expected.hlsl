uint tint_size(RWByteAddressBuffer resource) {
  uint size = 0u;
  resource.GetDimensions(size);
  return size;
}

RWByteAddressBuffer numbers : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  float _1 = asfloat(numbers.Load(0u));
  float _2 = asfloat(numbers.Load(min(1u, tint_size(numbers) / 4u - 1u) * 4u));
  uint _3 = numbers.Load(min(2u, tint_size(numbers) / 4u - 1u) * 4u);
  precise float _4 = _1 + _2 - _1;
  numbers.Store(min(3u, tint_size(numbers) / 4u - 1u) * 4u, asuint(_4));
  float2 _5 = (float2)_1;
  precise float2 _6 = _5 + float2(_2, asfloat(_3)) - _5;
  numbers.Store(min(4u, tint_size(numbers) / 4u - 1u) * 4u, asuint(_6.x));
  numbers.Store(min(5u, tint_size(numbers) / 4u - 1u) * 4u, asuint(_6.y));
}
