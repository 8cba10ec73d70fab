uint tint_size(RWByteAddressBuffer resource) {
  uint size = 0u;
  resource.GetDimensions(size);
  return size;
}

uint tint_size_1(ByteAddressBuffer resource) {
  uint size = 0u;
  resource.GetDimensions(size);
  return size;
}

ByteAddressBuffer polled : register(t1, space0);
ByteAddressBuffer twin : register(t2, space0);
RWByteAddressBuffer result : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  uint _1 = twin.Load(0u);
  result.Store(0u, 7u);
  result.Store(min(1u, tint_size(result) / 4u - 1u) * 4u, _1);
  polled.Load(0u);
  uint _2 = polled.Load(min(1u, tint_size_1(polled) / 4u - 1u) * 4u);
  uint _3 = polled.Load(0u);
  result.Store(min(2u, tint_size(result) / 4u - 1u) * 4u, _3 - _2 + polled.Load(0u));
}
