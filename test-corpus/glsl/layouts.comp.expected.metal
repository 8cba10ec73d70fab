#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Small {
  uint only;
};
static_assert(sizeof(Small) == 4, "layout");

struct Results_1 {
  uint results[1];
};
static_assert(sizeof(Results_1) == 4, "layout");

struct TintHostValues {
  uint tint_size_0_0;
};
static_assert(sizeof(TintHostValues) == 4, "layout");

void tint_store_tight_Small(uint at, Small value, device tint_array<uint, 24>& tight) {
  tight.elements[at] = value.only;
}

tint_array<uint, 2> tint_load_tight_array(uint at, device tint_array<uint, 24>& tight) {
  tint_array<uint, 2> value;
  for (uint i = 0u; i < 2u; i++) {
    value.elements[i] = tight.elements[at + i];
  }
  return value;
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device Results_1& Results [[buffer(0)]],
    constant tint_array<uint4, 9>& padded [[buffer(1)]],
    device tint_array<uint, 24>& tight [[buffer(2)]],
    const device tint_array<uint, 11>& scalars [[buffer(3)]],
    constant TintHostValues& tint_host_values [[buffer(4)]]) {
  Results.results[0] = padded.elements[1].x;
  Results.results[metal::min(1u, tint_host_values.tint_size_0_0 / 4u - 1u)] = padded.elements[2].x;
  Results.results[metal::min(2u, tint_host_values.tint_size_0_0 / 4u - 1u)] = padded.elements[3].x;
  Results.results[metal::min(3u, tint_host_values.tint_size_0_0 / 4u - 1u)] = padded.elements[5].x;
  Results.results[metal::min(4u, tint_host_values.tint_size_0_0 / 4u - 1u)] = padded.elements[7].x;
  Results.results[metal::min(5u, tint_host_values.tint_size_0_0 / 4u - 1u)] = uint(bool(padded.elements[8].x));
  Results.results[metal::min(6u, tint_host_values.tint_size_0_0 / 4u - 1u)] = tight.elements[1];
  Results.results[metal::min(7u, tint_host_values.tint_size_0_0 / 4u - 1u)] = tight.elements[2];
  Results.results[metal::min(8u, tint_host_values.tint_size_0_0 / 4u - 1u)] = tight.elements[4];
  Results.results[metal::min(9u, tint_host_values.tint_size_0_0 / 4u - 1u)] = tight.elements[7];
  Results.results[metal::min(10u, tint_host_values.tint_size_0_0 / 4u - 1u)] = tight.elements[12];
  Results.results[metal::min(11u, tint_host_values.tint_size_0_0 / 4u - 1u)] = tight.elements[16];
  Results.results[metal::min(12u, tint_host_values.tint_size_0_0 / 4u - 1u)] = scalars.elements[1];
  Results.results[metal::min(13u, tint_host_values.tint_size_0_0 / 4u - 1u)] = scalars.elements[4];
  Results.results[metal::min(14u, tint_host_values.tint_size_0_0 / 4u - 1u)] = scalars.elements[10];
  tint_store_tight_Small(1u, Small{padded.elements[1].x}, tight);
  Results.results[metal::min(15u, tint_host_values.tint_size_0_0 / 4u - 1u)] = tight.elements[1];
  tint_array<uint, 2> _1 = tint_load_tight_array(2u, tight);
  tint_array<uint, 2> _2 = tint_array<uint, 2>{{padded.elements[2].x, padded.elements[3].x}};
  Results.results[metal::min(16u, tint_host_values.tint_size_0_0 / 4u - 1u)] = uint(_1.elements[0] == _2.elements[0] && _1.elements[1] == _2.elements[1]);
}
