#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Row {
  uint first;
  tint_array<uint, 70> rest;
};

struct Results_1 {
  uint results[1];
};
static_assert(sizeof(Results_1) == 4, "layout");

struct Counting_1 {
  uint n[1];
};
static_assert(sizeof(Counting_1) == 4, "layout");

struct TintHostValues {
  uint tint_size_0_0;
  uint tint_size_0_1;
};
static_assert(sizeof(TintHostValues) == 8, "layout");
static_assert(__builtin_offsetof(TintHostValues, tint_size_0_1) == 4, "layout");

void tint_fill(thread Row& whole) {
  whole.first = 0u;
  for (uint i = 0u; i < 70u; i++) {
    whole.rest.elements[i] = 0u;
  }
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device Results_1& Results [[buffer(0)]],
    const device Counting_1& Counting [[buffer(1)]],
    constant TintHostValues& tint_host_values [[buffer(2)]]) {
  tint_array<Row, 3> rows;
  for (uint i = 0u; i < 3u; i++) {
    Row _1;
    tint_fill(_1);
    rows.elements[i] = _1;
  }
  rows.elements[metal::min(Counting.n[metal::min(1u, tint_host_values.tint_size_0_1 / 4u - 1u)], 2u)].rest.elements[metal::min(Counting.n[metal::min(69u, tint_host_values.tint_size_0_1 / 4u - 1u)], 69u)] = 7u;
  Results.results[0] = rows.elements[metal::min(Counting.n[metal::min(2u, tint_host_values.tint_size_0_1 / 4u - 1u)], 2u)].rest.elements[metal::min(Counting.n[metal::min(69u, tint_host_values.tint_size_0_1 / 4u - 1u)], 69u)];
  Results.results[metal::min(1u, tint_host_values.tint_size_0_0 / 4u - 1u)] = rows.elements[1].rest.elements[69];
}
