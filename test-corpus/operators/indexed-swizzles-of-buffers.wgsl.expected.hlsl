cbuffer fixed_block : register(b1, space0) {
  uint4 fixed;
};
ByteAddressBuffer stored : register(t2, space0);
RWByteAddressBuffer out_ : register(u0, space0);

uint pick(uint2 pair, uint i) {
  return pair[min(i, 1u)];
}

[numthreads(1, 1, 1)] void main() {
  uint i = out_.Load(0u) + 1u;
  out_.Store(0u, i);
  uint2 named = fixed.zw;
  out_.Store(4u, named[min(i, 1u)]);
  uint2 variable = fixed.xy;
  out_.Store(8u, variable[min(i, 1u)]);
  out_.Store(12u, pick(fixed.xz, i));
  uint4 copy = stored.Load4(0u);
  out_.Store(16u, copy.zw[min(i, 1u)]);
}
