ByteAddressBuffer sines : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  out_.Store4(0u, uint4(abs(asin(asfloat(sines.Load4(0u))) - float4(0.4945202f, -0.40502635f, 1.5707964f, -1.5707964f)) < (float4)0.00012f));
}
