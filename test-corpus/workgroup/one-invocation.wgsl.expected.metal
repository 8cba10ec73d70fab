#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct TintHostValues {
  uint tint_size_0_0;
};
static_assert(sizeof(TintHostValues) == 4, "layout");

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device uint* out [[buffer(0)]],
    constant TintHostValues& tint_host_values [[buffer(1)]],
    threadgroup tint_array<uint, 1000>& big [[threadgroup(0)]],
    threadgroup tint_array<uint, 1>& flag [[threadgroup(1)]]) {
  flag.elements[0] = 0u;
  for (uint i = 0u; i < 1000u; i++) {
    big.elements[i] = 0u;
  }
  out[0] = big.elements[999];
  out[metal::min(1u, tint_host_values.tint_size_0_0 / 4u - 1u)] = uint(bool(flag.elements[0]));
}
