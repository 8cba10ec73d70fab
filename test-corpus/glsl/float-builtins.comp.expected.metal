#include <metal_stdlib>

struct Results_1 {
  float results[1];
};
static_assert(sizeof(Results_1) == 4, "layout");

struct TintHostValues {
  uint tint_size_0_0;
};
static_assert(sizeof(TintHostValues) == 4, "layout");

struct Numbers_1 {
  float small;
  float two;
  float nan;
  float infinity;
};
static_assert(sizeof(Numbers_1) == 16, "layout");
static_assert(__builtin_offsetof(Numbers_1, two) == 4, "layout");
static_assert(__builtin_offsetof(Numbers_1, nan) == 8, "layout");
static_assert(__builtin_offsetof(Numbers_1, infinity) == 12, "layout");

void put(float x, device Results_1& Results, thread int& count, constant TintHostValues& tint_host_values) {
  int _1 = count;
  count = as_type<int>(as_type<uint>(_1) + 1u);
  Results.results[metal::min(uint(_1), tint_host_values.tint_size_0_0 / 4u - 1u)] = x;
}

float tint_mod_f32(float a, float b) {
  return a - b * metal::floor(a / b);
}

float2 tint_reflect_vec2f32(float2 incident, float2 normal) {
  return incident - normal * (metal::dot(normal, incident) * 2.0f);
}

metal::float2x2 tint_inverse_mat2x2f32(metal::float2x2 m) {
  float2 _1 = m[0];
  float2 _2 = m[1];
  return metal::float2x2(float2(_2.y, -_1.y), float2(-_2.x, _1.x)) * (1.0f / metal::determinant(m));
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device Results_1& Results [[buffer(0)]],
    const device Numbers_1& Numbers [[buffer(1)]],
    constant TintHostValues& tint_host_values [[buffer(2)]]) {
  int count = 0;
  put(metal::acos(Numbers.small), Results, count, tint_host_values);
  put(metal::asin(Numbers.small), Results, count, tint_host_values);
  put(metal::atan(Numbers.small), Results, count, tint_host_values);
  put(metal::precise::atan2(-Numbers.small, -Numbers.two), Results, count, tint_host_values);
  put(metal::tan(Numbers.small), Results, count, tint_host_values);
  put(metal::cosh(Numbers.small), Results, count, tint_host_values);
  put(metal::sinh(Numbers.small), Results, count, tint_host_values);
  put(metal::precise::tanh(Numbers.small), Results, count, tint_host_values);
  put(metal::acosh(Numbers.two), Results, count, tint_host_values);
  put(metal::asinh(-Numbers.two), Results, count, tint_host_values);
  put(metal::atanh(Numbers.small), Results, count, tint_host_values);
  put(Numbers.small * 57.29578f, Results, count, tint_host_values);
  put(45.0f * Numbers.two * 0.017453292f, Results, count, tint_host_values);
  put(metal::log(Numbers.two), Results, count, tint_host_values);
  put(metal::log2(Numbers.small), Results, count, tint_host_values);
  put(metal::rsqrt(Numbers.two), Results, count, tint_host_values);
  put(metal::ceil(Numbers.small), Results, count, tint_host_values);
  put(metal::trunc(-Numbers.two - Numbers.small), Results, count, tint_host_values);
  put(metal::step(Numbers.two, Numbers.small), Results, count, tint_host_values);
  put(tint_mod_f32(-Numbers.small, Numbers.two), Results, count, tint_host_values);
  float _1 = Numbers.small;
  put(metal::max(metal::min(_1, 7.0f), metal::min(metal::max(_1, 7.0f), Numbers.two)), Results, count, tint_host_values);
  put(metal::abs(Numbers.small - Numbers.two), Results, count, tint_host_values);
  put(metal::abs(-Numbers.two), Results, count, tint_host_values);
  put(tint_reflect_vec2f32(float2(Numbers.small, 0.0f), float2(Numbers.two - 1.0f, 0.0f)).x, Results, count, tint_host_values);
  put(metal::faceforward(float2(Numbers.small, 0.0f), float2(Numbers.two, 0.0f), float2(-1.0f, 0.0f)).x, Results, count, tint_host_values);
  put(tint_reflect_vec2f32(float2(Numbers.small, Numbers.two), float2(0.0f, 1.0f)).y, Results, count, tint_host_values);
  float2 bent = metal::refract(float2(-0.8660254f, Numbers.small), float2(1.0f, 0.0f), Numbers.small);
  put(bent.x, Results, count, tint_host_values);
  put(bent.y, Results, count, tint_host_values);
  float2 _2 = float2(Numbers.small, Numbers.two);
  float3 _3 = float3(1.0f, Numbers.two, 3.0f);
  metal::float3x2 table = metal::float3x2(_2 * _3.x, _2 * _3.y, _2 * _3.z);
  put(table[1].x, Results, count, tint_host_values);
  put(table[1].y, Results, count, tint_host_values);
  metal::float2x2 square = metal::float2x2(float2(Numbers.small, 1.0f), float2(Numbers.two, 0.0f));
  put(-tint_inverse_mat2x2f32(square)[0].y, Results, count, tint_host_values);
  put(metal::determinant(square), Results, count, tint_host_values);
  put(float((as_type<uint>(Numbers.nan) & 2147483647u) > 2139095040u), Results, count, tint_host_values);
  put(float((as_type<uint>(Numbers.infinity) & 2147483647u) > 2139095040u), Results, count, tint_host_values);
  put(float((as_type<uint>(Numbers.nan) & 2147483647u) == 2139095040u), Results, count, tint_host_values);
  put(float((as_type<uint>(Numbers.infinity) & 2147483647u) == 2139095040u), Results, count, tint_host_values);
}
