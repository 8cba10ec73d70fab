#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Inner {
  uint a;
  char tint_padding_4[4];
  uint b;
  char tint_padding_12[20];
};
static_assert(sizeof(Inner) == 32, "layout");
static_assert(__builtin_offsetof(Inner, b) == 8, "layout");

struct Spaced {
  uint first;
  char tint_padding_4[8];
  uint second;
  char tint_padding_16[48];
  tint_array<Inner, 2> inner;
  uint last;
  char tint_padding_132[60];
};
static_assert(sizeof(Spaced) == 192, "layout");
static_assert(__builtin_offsetof(Spaced, second) == 12, "layout");
static_assert(__builtin_offsetof(Spaced, inner) == 64, "layout");
static_assert(__builtin_offsetof(Spaced, last) == 128, "layout");

struct Item {
  uint a;
  char tint_padding_4[8];
  uint b;
  char tint_padding_16[4];
};
static_assert(sizeof(Item) == 20, "layout");
static_assert(__builtin_offsetof(Item, b) == 12, "layout");

struct TintHostValues {
  uint tint_size_0_0;
  uint tint_size_0_2;
};
static_assert(sizeof(TintHostValues) == 8, "layout");
static_assert(__builtin_offsetof(TintHostValues, tint_size_0_2) == 4, "layout");

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device uint* out [[buffer(0)]],
    constant Spaced& spaced [[buffer(1)]],
    const device Item* items [[buffer(2)]],
    constant TintHostValues& tint_host_values [[buffer(3)]]) {
  out[0] = spaced.first;
  out[metal::min(1u, tint_host_values.tint_size_0_0 / 4u - 1u)] = spaced.second;
  tint_array<Inner, 2> inner = spaced.inner;
  out[metal::min(2u, tint_host_values.tint_size_0_0 / 4u - 1u)] = inner.elements[0].a;
  out[metal::min(3u, tint_host_values.tint_size_0_0 / 4u - 1u)] = inner.elements[1].b;
  out[metal::min(4u, tint_host_values.tint_size_0_0 / 4u - 1u)] = spaced.last;
  out[metal::min(5u, tint_host_values.tint_size_0_0 / 4u - 1u)] = items[0].a;
  out[metal::min(6u, tint_host_values.tint_size_0_0 / 4u - 1u)] = items[0].b;
  Item item = items[metal::min(spaced.second - 2u, tint_host_values.tint_size_0_2 / 20u - 1u)];
  out[metal::min(7u, tint_host_values.tint_size_0_0 / 4u - 1u)] = item.b;
  out[metal::min(8u, tint_host_values.tint_size_0_0 / 4u - 1u)] = items[metal::min(2u, tint_host_values.tint_size_0_2 / 20u - 1u)].b;
  out[metal::min(9u, tint_host_values.tint_size_0_0 / 4u - 1u)] = item.a + item.b * 2u;
}
