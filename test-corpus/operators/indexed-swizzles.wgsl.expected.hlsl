ByteAddressBuffer input : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  uint i = input.Load(16u);
  uint4 copy = input.Load4(0u);
  uint2 _1 = copy.zw;
  out_.Store(0u, _1[min(i, 1u)]);
  out_.Store(4u, input.Load(min(uint3(3u, 2u, 1u)[min(i, 2u)], 3u) * 4u));
  uint2 _2 = copy.zw;
  out_.Store(8u, _2[min(i, 1u)]);
  uint2 _3 = copy.wzyx.xy;
  out_.Store(12u, _3[min(i, 1u)]);
  uint2 _4 = copy.zy + 1u;
  out_.Store(16u, _4[min(i, 1u)]);
}
