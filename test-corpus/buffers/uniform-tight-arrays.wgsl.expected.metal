#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Pair {
  uint a;
  int b;
};
static_assert(sizeof(Pair) == 8, "layout");
static_assert(__builtin_offsetof(Pair, b) == 4, "layout");

struct Tight {
  tint_array<uint, 7> words;
  Pair pair;
  tint_array<uint2, 20> halves;
};
static_assert(sizeof(Tight) == 200, "layout");
static_assert(__builtin_offsetof(Tight, pair) == 28, "layout");
static_assert(__builtin_offsetof(Tight, halves) == 40, "layout");

struct TintHostValues {
  uint tint_size_0_0;
};
static_assert(sizeof(TintHostValues) == 4, "layout");

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device uint* out [[buffer(0)]],
    constant Tight& tight [[buffer(1)]],
    constant TintHostValues& tint_host_values [[buffer(2)]]) {
  out[0] = tight.words.elements[5];
  out[metal::min(1u, tint_host_values.tint_size_0_0 / 4u - 1u)] = tight.words.elements[metal::min(tight.words.elements[3], 6u)] * 3u;
  Pair pair = tight.pair;
  out[metal::min(2u, tint_host_values.tint_size_0_0 / 4u - 1u)] = pair.a;
  out[metal::min(3u, tint_host_values.tint_size_0_0 / 4u - 1u)] = uint(pair.b);
  out[metal::min(4u, tint_host_values.tint_size_0_0 / 4u - 1u)] = tight.halves.elements[metal::min(tight.words.elements[1], 19u)].y;
  Tight whole = tight;
  out[metal::min(5u, tint_host_values.tint_size_0_0 / 4u - 1u)] = whole.halves.elements[19].y;
}
