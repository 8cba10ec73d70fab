#include <metal_stdlib>

struct Words {
  uint words[1];
};
static_assert(sizeof(Words) == 4, "layout");

struct TintHostValues {
  uint tint_size_0_0;
};
static_assert(sizeof(TintHostValues) == 4, "layout");

uint tint_subgroupBallotBitCount_vec4u32(uint4 ballot, uint subgroup_size) {
  uint4 _1 = metal::max(uint4(0u, 32u, 64u, 96u), uint4(subgroup_size)) - uint4(0u, 32u, 64u, 96u);
  uint4 counts = metal::popcount(ballot & metal::select((uint4(1u) << (_1 & uint4(31u))) - 1u, uint4(4294967295u), _1 > uint4(31u)));
  return counts.x + counts.y + counts.z + counts.w;
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    uint subgroup_invocation_id [[thread_index_in_simdgroup]],
    uint subgroup_size [[threads_per_simdgroup]],
    device Words& result [[buffer(0)]],
    constant TintHostValues& tint_host_values [[buffer(1)]]) {
  uint4 _1 = metal::max(uint4(0u, 32u, 64u, 96u), uint4(subgroup_invocation_id)) - uint4(0u, 32u, 64u, 96u);
  uint _2 = tint_subgroupBallotBitCount_vec4u32(metal::select((uint4(1u) << (_1 & uint4(31u))) - 1u, uint4(4294967295u), _1 > uint4(31u)), subgroup_size);
  result.words[0] = _2;
  int _3 = as_type<int>(_2);
  int total = 2147483647;
  uint4 _4 = metal::max(uint4(0u, 32u, 64u, 96u), uint4(subgroup_size)) - uint4(0u, 32u, 64u, 96u);
  uint4 _5 = uint4(as_type<uint2>(ulong(metal::simd_vote::vote_t(metal::simd_ballot(true)))), 0u, 0u) & metal::select((uint4(1u) << (_4 & uint4(31u))) - 1u, uint4(4294967295u), _4 > uint4(31u));
  for (uint i = 0u; i < subgroup_size; i++) {
    int _6 = metal::simd_shuffle(_3, ushort(i));
    if (bool((_5[(i >> 5u) & 3u] >> (i & 31u)) & 1u) && i <= subgroup_invocation_id) {
      total = metal::min(total, _6);
    }
  }
  result.words[metal::min(1u, tint_host_values.tint_size_0_0 / 4u - 1u)] = as_type<uint>(total);
  metal::atomic_thread_fence(metal::mem_flags::mem_device, metal::memory_order_seq_cst, metal::thread_scope_device);
  metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  uint _7 = uint(_2 == 0u);
  uint total_1 = 0u;
  uint4 _8 = metal::max(uint4(0u, 32u, 64u, 96u), uint4(subgroup_size)) - uint4(0u, 32u, 64u, 96u);
  uint4 _9 = uint4(as_type<uint2>(ulong(metal::simd_vote::vote_t(metal::simd_ballot(true)))), 0u, 0u) & metal::select((uint4(1u) << (_8 & uint4(31u))) - 1u, uint4(4294967295u), _8 > uint4(31u));
  for (uint i = 0u; i < subgroup_size; i++) {
    uint _10 = metal::simd_shuffle(_7, ushort(i));
    if (bool((_9[(i >> 5u) & 3u] >> (i & 31u)) & 1u) && (i ^ subgroup_invocation_id) < 4u) {
      total_1 |= _10;
    }
  }
  result.words[metal::min(2u, tint_host_values.tint_size_0_0 / 4u - 1u)] = metal::select(0u, 1u, bool(total_1));
}
