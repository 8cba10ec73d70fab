RWByteAddressBuffer Header : register(u0, space0);

uint Words_size() {
  uint _0 = 0u;
  Header.GetDimensions(_0);
  return _0;
}

[numthreads(1, 1, 1)] void main() {
  Header.Store(0u, Header.Load(8u) * Header.Load(12u));
  Header.Store(4u, 1075838976u);
  uint old;
  Header.InterlockedAdd(min(4u, Words_size() / 4u - 1u) * 4u, 1u, old);
  DeviceMemoryBarrier();
  Header.Store(min(uint(asint(asuint(int(Words_size() / 4u)) - 1u)), Words_size() / 4u - 1u) * 4u, Header.Load(4u));
}
