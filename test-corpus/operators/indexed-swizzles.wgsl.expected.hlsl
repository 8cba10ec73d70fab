ByteAddressBuffer input : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  uint i = input.Load(16u);
  uint4 copy = input.Load4(0u);
  out_.Store(0u, copy.zw[min(i, 1u)]);
  out_.Store(4u, input.Load(min(uint3(3u, 2u, 1u)[min(i, 2u)], 3u) * 4u));
  out_.Store(8u, copy.zw[min(i, 1u)]);
  out_.Store(12u, copy.wzyx.xy[min(i, 1u)]);
  out_.Store(16u, (copy.zy + 1u)[min(i, 1u)]);
}
