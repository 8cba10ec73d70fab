#include <metal_stdlib>

struct TintHostValues {
  uint tint_size_0_0;
};
static_assert(sizeof(TintHostValues) == 4, "layout");

[[max_total_threads_per_threadgroup(4)]] kernel void main_(
    uint3 global_invocation_id [[thread_position_in_grid]],
    uint3 num_workgroups [[threadgroups_per_grid]],
    uint3 workgroup_id [[threadgroup_position_in_grid]],
    device uint* out [[buffer(0)]],
    constant TintHostValues& tint_host_values [[buffer(1)]]) {
  uint index = (global_invocation_id.z * (num_workgroups.y * 2u) + global_invocation_id.y) * (num_workgroups.x * 2u) + global_invocation_id.x;
  uint group = (workgroup_id.z * num_workgroups.y + workgroup_id.y) * num_workgroups.x + workgroup_id.x;
  out[metal::min(index, tint_host_values.tint_size_0_0 / 4u - 1u)] = group;
}
