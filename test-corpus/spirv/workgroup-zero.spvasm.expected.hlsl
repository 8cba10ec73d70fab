struct Tile {
  uint m0;
  uint m1[100];
};

RWByteAddressBuffer Result : register(u0, space0);
groupshared Tile tile;

struct Input {
  uint local_invocation_index : SV_GroupIndex;
};

[numthreads(1, 1, 1)] void main(Input input) {
  if (input.local_invocation_index == 0u) {
    GroupMemoryBarrier();
  }
  uint _1 = Result.Load(0u);
  uint _2 = min(_1, 99u);
  tile.m1[_2] = _1;
  tile.m0 = 0u;
  for (uint i = 0u; i < 100u; i++) {
    tile.m1[i] = 0u;
  }
  Result.Store(0u, tile.m1[_2]);
}
