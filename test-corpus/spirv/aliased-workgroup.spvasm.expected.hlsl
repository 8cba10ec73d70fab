RWByteAddressBuffer result : register(u0, space0);
groupshared uint words[4];

[numthreads(1, 1, 1)] void main() {
  words[2] = 9u;
  words[3] = 9u;
  words[2] = 1075838976u;
  result.Store2(0u, uint2(words[2], words[3]));
}
