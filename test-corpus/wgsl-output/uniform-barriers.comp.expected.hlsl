RWByteAddressBuffer Results : register(u0, space0);
groupshared uint parts[2];
groupshared uint rounds;

struct Input {
  uint3 gl_WorkGroupID : SV_GroupID;
  uint gl_LocalInvocationIndex : SV_GroupIndex;
};

static uint3 gl_WorkGroupID;
static uint gl_LocalInvocationIndex;

void add_rounds() {
  for (uint round_ = 0u; round_ < gl_WorkGroupID.x; round_++) {
    parts[gl_LocalInvocationIndex]++;
    GroupMemoryBarrierWithGroupSync();
  }
}

void main_1() {
  if (gl_LocalInvocationIndex < 1u) {
    rounds = 0u;
  }
  GroupMemoryBarrierWithGroupSync();
  parts[gl_LocalInvocationIndex] = 0u;
  if (gl_LocalInvocationIndex == 0u) {
    rounds = 1u;
  }
  GroupMemoryBarrierWithGroupSync();
  uint more = rounds;
  GroupMemoryBarrierWithGroupSync();
  add_rounds();
  if (more == 1u) {
    parts[gl_LocalInvocationIndex]++;
    GroupMemoryBarrierWithGroupSync();
  }
  if (gl_LocalInvocationIndex == 0u) {
    Results.Store(min(gl_WorkGroupID.x, 2u) * 4u, parts[0] + parts[1]);
  }
}

[numthreads(2, 1, 1)] void main(Input input) {
  gl_WorkGroupID = input.gl_WorkGroupID;
  gl_LocalInvocationIndex = input.gl_LocalInvocationIndex;
  main_1();
}
