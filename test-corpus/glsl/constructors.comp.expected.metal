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
  uint tint_size_0_1;
};
static_assert(sizeof(TintHostValues) == 8, "layout");
static_assert(__builtin_offsetof(TintHostValues, tint_size_0_1) == 4, "layout");

struct Counting_1 {
  uint n[1];
};
static_assert(sizeof(Counting_1) == 4, "layout");

struct Shape {
  float2 corner;
  tint_array<int, 10> sides;
};

void put(float x, device Results_1& Results, thread uint& next, constant TintHostValues& tint_host_values) {
  uint _1 = next;
  next = _1 + 1u;
  Results.results[metal::min(_1, tint_host_values.tint_size_0_0 / 4u - 1u)] = as_type<uint>(x);
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device Results_1& Results [[buffer(0)]],
    const device Counting_1& Counting [[buffer(1)]],
    constant TintHostValues& tint_host_values [[buffer(2)]]) {
  uint next = 0u;
  float two = float(Counting.n[metal::min(2u, tint_host_values.tint_size_0_1 / 4u - 1u)]);
  float _1 = two;
  metal::float2x2 _2 = metal::float2x2(float2(_1, 0.0f), float2(0.0f, _1));
  metal::float3x3 grown = metal::float3x3(float3(_2[0], 0.0f), float3(_2[1], 0.0f), float3(0.0f, 0.0f, 1.0f));
  put(grown[1].y, Results, next, tint_host_values);
  put(grown[0].y, Results, next, tint_host_values);
  put(grown[2].z, Results, next, tint_host_values);
  float3 _3 = float3(1.0f, two, 3.0f);
  metal::float2x2 m = metal::float2x2(_3.xy, float2(_3.z, 4.0f));
  put(m[1].x, Results, next, tint_host_values);
  put(m[1].y, Results, next, tint_host_values);
  metal::float2x2 _4 = m;
  put(float3(_4[0], _4[1].x).z, Results, next, tint_host_values);
  metal::float2x2 _5 = m;
  put(metal::float2x2(_5[0] + 1.0f, _5[1] + 1.0f)[1].y, Results, next, tint_host_values);
  metal::float2x2 _6 = m;
  put(metal::float2x2(6.0f / _6[0], 6.0f / _6[1])[0].y, Results, next, tint_host_values);
  metal::float2x2 _7 = m;
  put(metal::float2x2(-_7[0], -_7[1])[1].x, Results, next, tint_host_values);
  Results.results[metal::min(9u, tint_host_values.tint_size_0_0 / 4u - 1u)] = uint(bool2(bool(two), false).x);
  Results.results[metal::min(10u, tint_host_values.tint_size_0_0 / 4u - 1u)] = 0u - Counting.n[metal::min(2u, tint_host_values.tint_size_0_1 / 4u - 1u)];
  Results.results[metal::min(11u, tint_host_values.tint_size_0_0 / 4u - 1u)] = uint(int2(int(two + 0.75f)).y);
  Results.results[metal::min(12u, tint_host_values.tint_size_0_0 / 4u - 1u)] = 3u;
  Results.results[metal::min(13u, tint_host_values.tint_size_0_0 / 4u - 1u)] = 2u;
  Results.results[metal::min(14u, tint_host_values.tint_size_0_0 / 4u - 1u)] = tint_array<tint_array<uint, 2>, 3>{{tint_array<uint, 2>{{1u, 2u}}, tint_array<uint, 2>{{3u, 4u}}, tint_array<uint, 2>{{5u, 6u}}}}.elements[metal::min(Counting.n[metal::min(2u, tint_host_values.tint_size_0_1 / 4u - 1u)], 2u)].elements[metal::min(Counting.n[metal::min(1u, tint_host_values.tint_size_0_1 / 4u - 1u)], 1u)];
  Shape a = Shape{float2(two), tint_array<int, 10>{{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}}};
  Shape b = a;
  Shape _8 = a;
  Shape _9 = b;
  tint_array<int, 10> _10 = _8.sides;
  tint_array<int, 10> _11 = _9.sides;
  bool _12 = true;
  for (uint i = 0u; i < 10u; i++) {
    _12 = _12 && _10.elements[i] == _11.elements[i];
  }
  Results.results[metal::min(15u, tint_host_values.tint_size_0_0 / 4u - 1u)] = uint(metal::all(_8.corner == _9.corner) && _12);
  b.sides.elements[metal::min(Counting.n[metal::min(9u, tint_host_values.tint_size_0_1 / 4u - 1u)], 9u)] = 0;
  Shape _13 = a;
  Shape _14 = b;
  tint_array<int, 10> _15 = _13.sides;
  tint_array<int, 10> _16 = _14.sides;
  bool _17 = true;
  for (uint i = 0u; i < 10u; i++) {
    _17 = _17 && _15.elements[i] == _16.elements[i];
  }
  Results.results[metal::min(16u, tint_host_values.tint_size_0_0 / 4u - 1u)] = uint(metal::all(_13.corner == _14.corner) && _17);
  next = 17u;
  put(as_type<float>(0x7f800000u), Results, next, tint_host_values);
  put(2.0f, Results, next, tint_host_values);
  put(0.25f, Results, next, tint_host_values);
  Results.results[metal::min(20u, tint_host_values.tint_size_0_0 / 4u - 1u)] = 2147483648u;
}
