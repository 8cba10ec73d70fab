#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct TintHostValues {
  uint tint_size_0_0;
  uint tint_size_0_1;
};
static_assert(sizeof(TintHostValues) == 8, "layout");
static_assert(__builtin_offsetof(TintHostValues, tint_size_0_1) == 4, "layout");

tint_array<uint, 8> tint_load_scratch_array(uint at, threadgroup tint_array<uint, 8>& scratch) {
  tint_array<uint, 8> value;
  for (uint i = 0u; i < 8u; i++) {
    value.elements[i] = scratch.elements[at + i];
  }
  return value;
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device uint* out [[buffer(0)]],
    const device uint* input [[buffer(1)]],
    constant TintHostValues& tint_host_values [[buffer(2)]],
    threadgroup tint_array<uint, 8>& scratch [[threadgroup(0)]]) {
  for (uint i = 0u; i < 8u; i++) {
    scratch.elements[i] = 0u;
  }
  uint huge = input[metal::min(28u, metal::max(tint_host_values.tint_size_0_1, 4u) - 4u) / 4u];
  out[0] = input[metal::min(huge, metal::max(tint_host_values.tint_size_0_1, 16u) - 16u) / 16u * 4u];
  uint _1 = metal::min(huge, metal::max(tint_host_values.tint_size_0_1, 4u) - 4u) / 4u;
  out[metal::min(1u, tint_host_values.tint_size_0_0 / 4u - 1u)] = (tint_host_values.tint_size_0_1 - _1 * 4u) / 4u;
  out[metal::min(2u, tint_host_values.tint_size_0_0 / 4u - 1u)] = input[_1 + metal::min(5u, (tint_host_values.tint_size_0_1 - _1 * 4u) / 4u - 1u)];
  uint _2 = tint_host_values.tint_size_0_1;
  uint _3 = metal::min(16u, metal::max(_2, 4u) - 4u) / 4u;
  uint _4 = _3 * 4u;
  out[metal::min(3u, tint_host_values.tint_size_0_0 / 4u - 1u)] = (_4 + metal::max(metal::min(huge, _2 - _4), 4u) - _3 * 4u) / 4u;
  out[metal::min(4u, tint_host_values.tint_size_0_0 / 4u - 1u)] = input[metal::min(huge, (0u + metal::max(metal::min(8u, tint_host_values.tint_size_0_1 - 0u), 4u)) / 4u - 1u)];
  scratch.elements[metal::min(huge, 28u) / 4u] = 77u;
  metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  tint_array<uint, 8> _5 = tint_load_scratch_array(0u, scratch);
  metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  out[metal::min(5u, tint_host_values.tint_size_0_0 / 4u - 1u)] = _5.elements[7];
}
