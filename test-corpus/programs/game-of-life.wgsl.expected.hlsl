ByteAddressBuffer current : register(t1, space0);
RWByteAddressBuffer next : register(u0, space0);

uint next_size() {
  uint _0 = 0u;
  next.GetDimensions(_0);
  return _0;
}

uint current_size() {
  uint _0 = 0u;
  current.GetDimensions(_0);
  return _0;
}

struct Input {
  uint3 id : SV_DispatchThreadID;
};

int index(int2 cell) {
  uint2 _1 = asuint(cell) - asuint(cell / 5) * 5u + 5u;
  int2 wrapped = asint(_1 - asuint(asint(_1) / 5) * 5u);
  return asint(asuint(wrapped.y) * 5u + asuint(wrapped.x));
}

[numthreads(5, 5, 1)] void main(Input input) {
  int2 cell = int2(input.id.xy);
  uint neighbours = 0u;
  uint last = current_size() / 4u - 1u;
  for (int y = -1; y <= 1; y++) {
    for (int x = -1; x <= 1; x++) {
      if (x == 0 && y == 0) {
        continue;
      }
      neighbours += current.Load(min(uint(index(asint(asuint(cell) + asuint(int2(x, y))))), last) * 4u);
    }
  }
  bool is_alive = current.Load(min(uint(index(cell)), current_size() / 4u - 1u) * 4u) == 1u;
  next.Store(min(uint(index(cell)), next_size() / 4u - 1u) * 4u, uint(neighbours == 3u || is_alive && neighbours == 2u));
}
