struct Row {
  uint first;
  uint rest[70];
};

uint tint_size(ByteAddressBuffer resource) {
  uint size = 0u;
  resource.GetDimensions(size);
  return size;
}

uint tint_size_1(RWByteAddressBuffer resource) {
  uint size = 0u;
  resource.GetDimensions(size);
  return size;
}

ByteAddressBuffer Counting : register(t1, space0);
RWByteAddressBuffer Results : register(u0, space0);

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
  rows[min(Counting.Load(min(1u, tint_size(Counting) / 4u - 1u) * 4u), 2u)].rest[min(Counting.Load(min(69u, tint_size(Counting) / 4u - 1u) * 4u), 69u)] = 7u;
  Results.Store(0u, rows[min(Counting.Load(min(2u, tint_size(Counting) / 4u - 1u) * 4u), 2u)].rest[min(Counting.Load(min(69u, tint_size(Counting) / 4u - 1u) * 4u), 69u)]);
  Results.Store(min(1u, tint_size_1(Results) / 4u - 1u) * 4u, rows[1].rest[69]);
}
