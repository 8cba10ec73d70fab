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

void add_and_step(thread uint& p, thread uint& index) {
  index++;
  p += 10u;
}

void put(uint index, uint value, device uint* out, constant TintHostValues& tint_host_values) {
  out[metal::min(index, tint_host_values.tint_size_0_0 / 4u - 1u)] = value;
}

void set_level(thread uint& unused, const device uint* numbers, thread uint& level, constant TintHostValues& tint_host_values) {
  level = numbers[metal::min(9u, tint_host_values.tint_size_0_1 / 4u - 1u)];
}

void double_first(thread uint& p, thread uint& unused) {
  p *= 2u;
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device uint* out [[buffer(0)]],
    const device uint* numbers [[buffer(1)]],
    constant TintHostValues& tint_host_values [[buffer(2)]]) {
  uint level = 0u;
  tint_array<uint, 3> cells = tint_array<uint, 3>{{1u, 2u, 3u}};
  uint k = numbers[metal::min(1u, tint_host_values.tint_size_0_1 / 4u - 1u)];
  add_and_step(cells.elements[metal::min(k, 2u)], k);
  put(0u, cells.elements[1], out, tint_host_values);
  put(1u, k, out, tint_host_values);
  set_level(level, numbers, level, tint_host_values);
  put(k, level, out, tint_host_values);
  uint twice = numbers[metal::min(4u, tint_host_values.tint_size_0_1 / 4u - 1u)];
  double_first(twice, twice);
  put(3u, twice, out, tint_host_values);
  uint _1 = k;
  k = 0u;
  put(_1 + 2u, numbers[metal::min(5u, tint_host_values.tint_size_0_1 / 4u - 1u)], out, tint_host_values);
}
