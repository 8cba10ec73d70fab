uint tint_size(RWByteAddressBuffer resource) {
  uint size = 0u;
  resource.GetDimensions(size);
  return size;
}

RWByteAddressBuffer Header : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  Header.Store(0u, Header.Load(8u) * Header.Load(12u));
  Header.Store(4u, 1075838976u);
  uint old;
  Header.InterlockedAdd(min(4u, tint_size(Header) / 4u - 1u) * 4u, 1u, old);
  DeviceMemoryBarrier();
  Header.Store(min(uint(asint(asuint(int(tint_size(Header) / 4u)) - 1u)), tint_size(Header) / 4u - 1u) * 4u, Header.Load(4u));
}
