struct Pose {
  float2x4 bones;
};

cbuffer given_block : register(b1, space0) {
  uint4 given[2];
};
RWByteAddressBuffer out_ : register(u0, space0);
groupshared Pose kept;

struct Input {
  uint i : SV_GroupIndex;
};

[numthreads(2, 1, 1)] void main(Input input) {
  if (input.i == 0u) {
    GroupMemoryBarrier();
  }
  if (input.i < 1u) {
    kept = (Pose)0;
  }
  GroupMemoryBarrierWithGroupSync();
  if (input.i == 0u) {
    kept.bones = float2x4(asfloat(given[0]), asfloat(given[1]));
  }
  GroupMemoryBarrierWithGroupSync();
  out_.Store(input.i * 4u, asuint(kept.bones[input.i][input.i + 1u]));
}
