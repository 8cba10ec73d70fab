#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Results_1 {
  tint_array<uint, 3> totals;
};
static_assert(sizeof(Results_1) == 12, "layout");

void add_rounds(threadgroup tint_array<uint, 2>& parts, uint3 gl_WorkGroupID, uint gl_LocalInvocationIndex) {
  for (uint round = 0u; round < gl_WorkGroupID.x; round++) {
    parts.elements[gl_LocalInvocationIndex]++;
    metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  }
}

[[max_total_threads_per_threadgroup(2)]] kernel void main_(
    uint3 gl_WorkGroupID [[threadgroup_position_in_grid]],
    uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]],
    device Results_1& Results [[buffer(0)]],
    threadgroup tint_array<uint, 2>& parts [[threadgroup(0)]],
    threadgroup uint& rounds [[threadgroup(1)]]) {
  if (gl_LocalInvocationIndex < 1u) {
    rounds = 0u;
  }
  metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  parts.elements[gl_LocalInvocationIndex] = 0u;
  if (gl_LocalInvocationIndex == 0u) {
    rounds = 1u;
  }
  metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  uint more = rounds;
  metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  add_rounds(parts, gl_WorkGroupID, gl_LocalInvocationIndex);
  if (more == 1u) {
    parts.elements[gl_LocalInvocationIndex]++;
    metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  }
  if (gl_LocalInvocationIndex == 0u) {
    Results.totals.elements[metal::min(gl_WorkGroupID.x, 2u)] = parts.elements[0] + parts.elements[1];
  }
}
