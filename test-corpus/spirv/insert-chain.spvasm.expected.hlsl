RWByteAddressBuffer results : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  uint4 _1 = results.Load4(0u);
  _1.x = 1u;
  _1.y = 2u;
  _1.z = 4u;
  _1.w = 1u;
  uint4 _2 = _1;
  _2.z = 3u;
  _2.w = 4u;
  results.Store4(0u, _2);
  results.Store4(16u, _1);
}
