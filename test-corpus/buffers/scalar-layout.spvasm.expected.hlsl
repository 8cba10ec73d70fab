RWByteAddressBuffer data : register(u0, space0);

uint data_size() {
  uint _0 = 0u;
  data.GetDimensions(_0);
  return _0;
}

[numthreads(1, 1, 1)] void main() {
  int old;
  data.InterlockedMin(0u, int(-5), old);
  int before = old;
  uint _1 = min(uint(before), 1u);
  data.Store3(min(uint(before), 1u) * 12u + 4u, uint3(data.Load(_1 * 4u + 28u), data.Load(_1 * 4u + 36u), data.Load(_1 * 4u + 44u)));
  uint3 _2 = data.Load3(4u);
  data.Store(28u, _2.x);
  data.Store(36u, _2.y);
  data.Store(44u, _2.z);
  data.Store(52u, (data_size() - 52u) / 4u);
}
