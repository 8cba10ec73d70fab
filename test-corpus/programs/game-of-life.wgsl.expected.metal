#include <metal_stdlib>

struct TintHostValues {
  uint tint_size_0_0;
  uint tint_size_0_1;
};
static_assert(sizeof(TintHostValues) == 8, "layout");
static_assert(__builtin_offsetof(TintHostValues, tint_size_0_1) == 4, "layout");

int index(int2 cell) {
  uint2 _1 = as_type<uint2>(cell) - as_type<uint2>(cell / 5) * 5u + 5u;
  int2 wrapped = as_type<int2>(_1 - as_type<uint2>(as_type<int2>(_1) / 5) * 5u);
  return as_type<int>(as_type<uint>(wrapped.y) * 5u + as_type<uint>(wrapped.x));
}

[[max_total_threads_per_threadgroup(25)]] kernel void main_(
    uint3 id [[thread_position_in_grid]],
    device uint* next [[buffer(0)]],
    const device uint* current [[buffer(1)]],
    constant TintHostValues& tint_host_values [[buffer(2)]]) {
  int2 cell = int2(id.xy);
  uint neighbours = 0u;
  uint last = tint_host_values.tint_size_0_1 / 4u - 1u;
  for (int y = -1; y <= 1; y++) {
    for (int x = -1; x <= 1; x++) {
      if (x == 0 && y == 0) {
        continue;
      }
      neighbours += current[metal::min(uint(index(as_type<int2>(as_type<uint2>(cell) + as_type<uint2>(int2(x, y))))), last)];
    }
  }
  bool is_alive = current[metal::min(uint(index(cell)), tint_host_values.tint_size_0_1 / 4u - 1u)] == 1u;
  next[metal::min(uint(index(cell)), tint_host_values.tint_size_0_0 / 4u - 1u)] = uint(neighbours == 3u || (is_alive && neighbours == 2u));
}
