ByteAddressBuffer polled : register(t1, space0);
ByteAddressBuffer twin : register(t2, space0);
RWByteAddressBuffer result : register(u0, space0);

uint result_size() {
  uint _0 = 0u;
  result.GetDimensions(_0);
  return _0;
}

uint polled_size() {
  uint _0 = 0u;
  polled.GetDimensions(_0);
  return _0;
}

[numthreads(1, 1, 1)] void main() {
  uint _1 = twin.Load(0u);
  result.Store(0u, 7u);
  result.Store(min(1u, result_size() / 4u - 1u) * 4u, _1);
  polled.Load(0u);
  uint _2 = polled.Load(min(1u, polled_size() / 4u - 1u) * 4u);
  uint _3 = polled.Load(0u);
  result.Store(min(2u, result_size() / 4u - 1u) * 4u, _3 - _2 + polled.Load(0u));
}
