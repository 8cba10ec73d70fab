#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Results_1 {
  int results[1];
};
static_assert(sizeof(Results_1) == 4, "layout");

struct TintHostValues {
  uint tint_size_0_0;
};
static_assert(sizeof(TintHostValues) == 4, "layout");

struct List {
  int first;
  tint_array<int, 6> items;
  int last;
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device Results_1& Results [[buffer(0)]],
    constant TintHostValues& tint_host_values [[buffer(1)]]) {
  List list = List{};
  list.first = 7;
  list.last = 9;
  for (int i = 0; i < 6; i++) {
    list.items.elements[i] = as_type<int>(10u * as_type<uint>(i));
  }
  Results.results[0] = 6;
  Results.results[metal::min(1u, tint_host_values.tint_size_0_0 / 4u - 1u)] = list.items.elements[5];
  Results.results[metal::min(2u, tint_host_values.tint_size_0_0 / 4u - 1u)] = list.first;
  Results.results[metal::min(3u, tint_host_values.tint_size_0_0 / 4u - 1u)] = list.last;
  Results.results[metal::min(4u, tint_host_values.tint_size_0_0 / 4u - 1u)] = 3;
}
