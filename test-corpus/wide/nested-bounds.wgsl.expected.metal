#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Numbers {
  tint_array<ulong, 2> plain;
  long2 with_sign;
};
static_assert(sizeof(Numbers) == 32, "layout");
static_assert(__builtin_offsetof(Numbers, with_sign) == 16, "layout");

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device Numbers& bounded [[buffer(0)]],
    const device Numbers& given [[buffer(1)]]) {
  for (int i = 0; i < 2; i++) {
    bounded.plain.elements[i] = metal::min(metal::max(3ul, given.plain.elements[i]), 9223372036854775807ul);
  }
  bounded.with_sign = metal::clamp(given.with_sign, long2(-5l), long2(9l));
}
