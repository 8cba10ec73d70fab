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

tint_array<uint, 3> tint_load_input_array(uint at, const device uint* input) {
  tint_array<uint, 3> value;
  for (uint i = 0u; i < 3u; i++) {
    value.elements[i] = input[at + i];
  }
  return value;
}

void tint_store_out_array(uint at, tint_array<uint, 3> value, device uint* out) {
  for (uint i = 0u; i < 3u; i++) {
    out[at + i] = value.elements[i];
  }
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device uint* out [[buffer(0)]],
    const device uint* input [[buffer(1)]],
    constant tint_array<uint4, 4>& settings [[buffer(2)]],
    constant TintHostValues& tint_host_values [[buffer(3)]]) {
  uint three = settings.elements[0].w;
  uint _1 = metal::min(16u + three, metal::max(tint_host_values.tint_size_0_1, 16u) - 16u) / 16u * 4u;
  uint4 row = uint4(input[_1], input[_1 + 1u], input[_1 + 2u], input[_1 + 3u]);
  out[0] = row.x;
  out[metal::min(1u, tint_host_values.tint_size_0_0 / 4u - 1u)] = row.w;
  out[metal::min(2u, tint_host_values.tint_size_0_0 / 4u - 1u)] = tint_host_values.tint_size_0_1;
  out[metal::min(3u, tint_host_values.tint_size_0_0 / 4u - 1u)] = (tint_host_values.tint_size_0_1 - metal::min(three * 4u, metal::max(tint_host_values.tint_size_0_1, 4u) - 4u) / 4u * 4u) / 4u;
  uint _2 = tint_host_values.tint_size_0_1;
  uint _3 = metal::min(32u, metal::max(_2, 16u) - 16u) / 8u;
  uint _4 = _3 * 8u;
  uint _5 = _4 + metal::max(metal::min(three * 12u, _2 - _4), 16u);
  out[metal::min(4u, tint_host_values.tint_size_0_0 / 4u - 1u)] = (_5 - (_3 * 8u + 8u)) / 8u;
  out[metal::min(5u, tint_host_values.tint_size_0_0 / 4u - 1u)] = input[_3 * 2u + metal::min(1u, (_5 - (_3 * 8u + 8u)) / 8u - 1u) * 2u + 2u];
  out[metal::min(three * 8u, metal::max(tint_host_values.tint_size_0_0, 4u) - 4u) / 4u] = 1069547520u;
  uint _6 = metal::min(three, 3u) * 2u + 3u;
  out[metal::min(7u, tint_host_values.tint_size_0_0 / 4u - 1u)] = settings.elements[_6 >> 2u][_6 & 3u];
  tint_store_out_array(metal::min(36u, metal::max(tint_host_values.tint_size_0_0, 12u) - 12u) / 4u, tint_load_input_array(metal::min(12u, metal::max(tint_host_values.tint_size_0_1, 12u) - 12u) / 4u, input), out);
}
