#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Results_1 {
  uint results[1];
};
static_assert(sizeof(Results_1) == 4, "layout");

struct TintHostValues {
  uint tint_size_0_0;
};
static_assert(sizeof(TintHostValues) == 4, "layout");

void main_1(device Results_1& Results, thread float& SHIFTED, constant TintHostValues& tint_host_values) {
  tint_array<int, 11> items = tint_array<int, 11>{};
  for (int i = 0; i < 11; i++) {
    items.elements[i] = i;
  }
  Results.results[0] = 11u;
  Results.results[metal::min(1u, tint_host_values.tint_size_0_0 / 4u - 1u)] = 1u;
  uint _1;
  if (false) {
    float _2 = 1.0f;
    float _3 = 0.0f;
    _1 = uint(_2 / _3);
  } else {
    _1 = 4u;
  }
  Results.results[metal::min(2u, tint_host_values.tint_size_0_0 / 4u - 1u)] = _1;
  Results.results[metal::min(3u, tint_host_values.tint_size_0_0 / 4u - 1u)] = as_type<uint>(SHIFTED);
  Results.results[metal::min(4u, tint_host_values.tint_size_0_0 / 4u - 1u)] = uint(items.elements[10]);
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device Results_1& Results [[buffer(0)]],
    constant TintHostValues& tint_host_values [[buffer(1)]]) {
  float SHIFTED = 0.0f;
  SHIFTED = 7.0f;
  main_1(Results, SHIFTED, tint_host_values);
}
