typedef float Array[2];

Array make_array(float _1, float _2) {
  float _0[2] = {_1, _2};
  return _0;
}

RWByteAddressBuffer Results : register(u0, space0);
static float2 extremes = float2(asfloat(0x7f800000u), asfloat(0xff800000u));

void tint_store_Results_array(uint at, float value[2]) {
  for (uint i = 0u; i < 2u; i++) {
    Results.Store(at * 4u + i * 4u, asuint(value[i]));
  }
}

[numthreads(1, 1, 1)] void main() {
  tint_store_Results_array(0u, make_array(extremes.x, extremes.y));
  Results.Store(8u, uint((2143289344u + Results.Load(8u) & 2147483647u) > 2139095040u));
  Results.Store(12u, asuint(min(max(asfloat(Results.Load(12u)), 2.0f), 1.0f)));
}
