ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  int4 _1 = int4(clamp(-float4(uint4(inp.Load(4u), inp.Load(8u), inp.Load(16u), inp.Load(20u))), (float4)-2147483600.0f, (float4)2147483500.0f));
  out_.Store4(0u, asuint(int4(firstbithigh(_1 ^ _1 >> (uint4)31u))));
}
