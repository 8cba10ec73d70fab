#include <metal_stdlib>

#pragma METAL fp math_mode(safe)
#pragma METAL fp contract(off)

struct Results_1 {
  float2 result;
};
static_assert(sizeof(Results_1) == 8, "layout");

struct Numbers_1 {
  float near_one;
  float negated_square;
};
static_assert(sizeof(Numbers_1) == 8, "layout");
static_assert(__builtin_offsetof(Numbers_1, negated_square) == 4, "layout");

float square_less(float x, float y) {
  return x * x + y;
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device Results_1& Results [[buffer(0)]],
    const device Numbers_1& Numbers [[buffer(1)]]) {
  float _1 = Numbers.near_one;
  metal::float2x2 _2 = metal::float2x2(float2(_1, 0.0f), float2(0.0f, _1)) * Numbers.near_one;
  float _3 = Numbers.negated_square;
  metal::float2x2 difference = metal::float2x2(_2[0] + _3, _2[1] + _3);
  Results.result = float2(difference[1].y, square_less(Numbers.near_one, Numbers.negated_square));
}
