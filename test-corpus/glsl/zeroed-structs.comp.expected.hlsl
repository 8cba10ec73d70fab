struct Row {
  uint first;
  uint rest[70];
};

ByteAddressBuffer Counting : register(t1, space0);
RWByteAddressBuffer Results : register(u0, space0);

uint Results_size() {
  uint _0 = 0u;
  Results.GetDimensions(_0);
  return _0;
}

uint Counting_size() {
  uint _0 = 0u;
  Counting.GetDimensions(_0);
  return _0;
}

void tint_fill(inout Row whole) {
  whole.first = 0u;
  for (uint i = 0u; i < 70u; i++) {
    whole.rest[i] = 0u;
  }
}

[numthreads(1, 1, 1)] void main() {
  Row rows[3];
  for (uint i = 0u; i < 3u; i++) {
    Row _1;
    tint_fill(_1);
    rows[i] = _1;
  }
  rows[min(Counting.Load(min(1u, Counting_size() / 4u - 1u) * 4u), 2u)].rest[min(Counting.Load(min(69u, Counting_size() / 4u - 1u) * 4u), 69u)] = 7u;
  Results.Store(0u, rows[min(Counting.Load(min(2u, Counting_size() / 4u - 1u) * 4u), 2u)].rest[min(Counting.Load(min(69u, Counting_size() / 4u - 1u) * 4u), 69u)]);
  Results.Store(min(1u, Results_size() / 4u - 1u) * 4u, rows[1].rest[69]);
}
