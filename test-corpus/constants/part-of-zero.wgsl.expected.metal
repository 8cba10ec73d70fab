#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct TintHostValues {
  uint tint_size_0_0;
};
static_assert(sizeof(TintHostValues) == 4, "layout");

struct Pair {
  uint4 first;
  float second;
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device uint2* out [[buffer(0)]],
    constant TintHostValues& tint_host_values [[buffer(1)]]) {
  Pair pair = Pair{};
  out[0] = ~pair.first.zx;
  tint_array<uint4, 2> list = tint_array<uint4, 2>{};
  out[metal::min(1u, tint_host_values.tint_size_0_0 / 8u - 1u)] = ~list.elements[1].zx;
}
