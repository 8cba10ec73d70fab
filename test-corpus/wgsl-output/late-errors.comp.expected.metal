#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Results_1 {
  tint_array<float, 2> values;
  uint is_nan;
  float clamped;
};
static_assert(sizeof(Results_1) == 16, "layout");
static_assert(__builtin_offsetof(Results_1, is_nan) == 8, "layout");
static_assert(__builtin_offsetof(Results_1, clamped) == 12, "layout");

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device Results_1& Results [[buffer(0)]]) {
  float2 extremes = float2(as_type<float>(0x7f800000u), as_type<float>(0xff800000u));
  Results.values = tint_array<float, 2>{{extremes.x, extremes.y}};
  Results.is_nan = uint(((2143289344u + Results.is_nan) & 2147483647u) > 2139095040u);
  Results.clamped = metal::min(metal::max(Results.clamped, 2.0f), 1.0f);
}
