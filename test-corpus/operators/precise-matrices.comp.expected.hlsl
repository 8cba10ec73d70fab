ByteAddressBuffer Numbers : register(t1, space0);
RWByteAddressBuffer Results : register(u0, space0);

float square_less(float x, float y) {
  precise float _1 = x * x + y;
  return _1;
}

[numthreads(1, 1, 1)] void main() {
  float _1 = asfloat(Numbers.Load(0u));
  precise float2x2 _2 = float2x2(float2(_1, 0.0f), float2(0.0f, _1)) * asfloat(Numbers.Load(0u));
  float _3 = asfloat(Numbers.Load(4u));
  precise float2 _4 = _2[0] + _3;
  precise float2 _5 = _2[1] + _3;
  float2x2 difference = float2x2(_4, _5);
  Results.Store2(0u, asuint(float2(difference[1].y, square_less(asfloat(Numbers.Load(0u)), asfloat(Numbers.Load(4u))))));
}
