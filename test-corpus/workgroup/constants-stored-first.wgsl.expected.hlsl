struct Pair {
  uint halves[2];
};

static const uint TABLE[2] = {5u, 6u};

typedef uint Array[3];

Array make_array(uint _1, uint _2, uint _3) {
  uint _0[3] = {_1, _2, _3};
  return _0;
}

ByteAddressBuffer one : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);
groupshared uint2 zeroed;
groupshared Pair pair;

struct Input {
  uint local_invocation_index : SV_GroupIndex;
};

void tint_store_out_array(uint at, uint value[3]) {
  for (uint i = 0u; i < 3u; i++) {
    out_.Store(at * 4u + i * 4u, value[i]);
  }
}

[numthreads(1, 1, 1)] void main(Input input) {
  if (input.local_invocation_index == 0u) {
    GroupMemoryBarrier();
  }
  zeroed = (uint2)0;
  for (uint i = 0u; i < 2u; i++) {
    pair.halves[i] = 0u;
  }
  pair.halves = TABLE;
  tint_store_out_array(0u, make_array(zeroed[min(one.Load(0u), 1u)], pair.halves[min(one.Load(0u), 1u)], zeroed.x));
}
