RWByteAddressBuffer data : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  float2x2 step_ = float2x2(asfloat(data.Load2(0u)), asfloat(data.Load2(8u)));
  uint count = data.Load(16u);
  float2x2 sum = step_;
  for (uint i = 0u; i < count; i++) {
    sum += step_;
  }
  data.Store2(0u, asuint(sum[0]));
  data.Store2(8u, asuint(sum[1]));
}
