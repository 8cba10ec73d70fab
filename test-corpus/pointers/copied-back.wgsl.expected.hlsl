struct Pair {
  uint first;
  uint second;
};

Pair make_Pair(uint _1, uint _2) {
  Pair _0 = {_1, _2};
  return _0;
}

RWByteAddressBuffer result : register(u0, space0);
static Pair passed = make_Pair(1u, 2u);
static Pair kept = make_Pair(4u, 5u);
groupshared Pair common_pair;

struct Input {
  uint local_invocation_index : SV_GroupIndex;
};

void raise(inout Pair pair) {
  pair.second++;
}

[numthreads(1, 1, 1)] void main(Input input) {
  if (input.local_invocation_index == 0u) {
    GroupMemoryBarrier();
  }
  common_pair = (Pair)0;
  raise(passed);
  Pair _1 = kept;
  kept = _1;
  Pair _2 = common_pair;
  common_pair = _2;
  result.Store(0u, passed.first);
  result.Store(4u, passed.second);
  result.Store(8u, kept.second);
  result.Store(12u, common_pair.first);
}
