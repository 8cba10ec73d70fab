ByteAddressBuffer given : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  float4x4 _1 = float4x4(float4(2.0f, 0.0f, 0.0f, 0.0f), float4(0.0f, 2.0f, 0.0f, 0.0f), float4(0.0f, 0.0f, 2.0f, 0.0f), float4(0.0f, 0.0f, 0.0f, 2.0f)) * f16tof32(f32tof16(asfloat(given.Load(0u))));
  float4x4 twice = float4x4(f16tof32(f32tof16(_1[0])), f16tof32(f32tof16(_1[1])), f16tof32(f32tof16(_1[2])), f16tof32(f32tof16(_1[3])));
  float2x4 _2 = float2x4(asfloat(given.Load4(0u)), asfloat(given.Load4(16u)));
  float4x2 _3 = mul(transpose(twice), transpose(float2x4(f16tof32(f32tof16(_2[0])), f16tof32(f32tof16(_2[1])))));
  float4x2 product = float4x2(f16tof32(f32tof16(_3[0])), f16tof32(f32tof16(_3[1])), f16tof32(f32tof16(_3[2])), f16tof32(f32tof16(_3[3])));
  out_.Store4(0u, asuint(float4(product[0].x, product[2].x, product[3])));
}
