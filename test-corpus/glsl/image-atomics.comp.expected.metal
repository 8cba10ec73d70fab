#include <metal_stdlib>

struct Results_1 {
  uint results[1];
};
static_assert(sizeof(Results_1) == 4, "layout");

struct TintHostValues {
  uint tint_size_0_2;
};
static_assert(sizeof(TintHostValues) == 4, "layout");

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    uint3 gl_GlobalInvocationID [[thread_position_in_grid]],
    metal::texture2d<uint, metal::access::read_write> counts [[texture(0)]],
    metal::texture2d_array<int, metal::access::read_write> layers [[texture(1)]],
    device Results_1& Results [[buffer(0)]],
    constant TintHostValues& tint_host_values [[buffer(1)]]) {
  int3 at = int3(gl_GlobalInvocationID);
  Results.results[0] = counts.atomic_fetch_and(uint2(at.xy), uint4(1u)).x;
  Results.results[metal::min(1u, tint_host_values.tint_size_0_2 / 4u - 1u)] = counts.atomic_fetch_or(uint2(at.xy), uint4(2u)).x;
  Results.results[metal::min(2u, tint_host_values.tint_size_0_2 / 4u - 1u)] = counts.atomic_fetch_xor(uint2(at.xy), uint4(3u)).x;
  Results.results[metal::min(3u, tint_host_values.tint_size_0_2 / 4u - 1u)] = counts.atomic_exchange(uint2(at.xy), uint4(4u)).x;
  uint2 _1 = uint2(at.xy);
  uint _2;
  while (true) {
    uint4 found = uint4(5u);
    bool exchanged = counts.atomic_compare_exchange_weak(_1, &found, uint4(6u));
    uint _3 = found.x;
    if (exchanged || _3 != 5u) {
      _2 = _3;
      break;
    }
  }
  Results.results[metal::min(4u, tint_host_values.tint_size_0_2 / 4u - 1u)] = _2;
  int3 _4 = at;
  Results.results[metal::min(5u, tint_host_values.tint_size_0_2 / 4u - 1u)] = uint(layers.atomic_fetch_max(uint2(_4.xy), uint(_4.z), int4(-7)).x);
  int3 _5 = at;
  Results.results[metal::min(6u, tint_host_values.tint_size_0_2 / 4u - 1u)] = uint(layers.atomic_fetch_or(uint2(_5.xy), uint(_5.z), int4(0)).x);
  int3 _6 = at;
  layers.atomic_exchange(uint2(_6.xy), uint(_6.z), int4(8)).x;
}
