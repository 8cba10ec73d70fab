#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Holed {
  uint a;
  tint_array<uint3, 2> points;
  metal::float2x3 m;
  uint b;
};
static_assert(sizeof(Holed) == 96, "layout");
static_assert(__builtin_offsetof(Holed, points) == 16, "layout");
static_assert(__builtin_offsetof(Holed, m) == 48, "layout");
static_assert(__builtin_offsetof(Holed, b) == 80, "layout");

Holed tint_constant() {
  return Holed{1u, tint_array<uint3, 2>{{uint3(2u, 3u, 4u), uint3(5u, 6u, 7u)}}, metal::float2x3(float3(1.0f, 2.0f, 3.0f), float3(4.0f, 5.0f, 6.0f)), 8u};
}

void tint_store_out_array(tint_array<uint3, 2> value, device Holed& out) {
  for (uint i = 0u; i < 2u; i++) {
    *reinterpret_cast<device metal::packed_uint3*>(&out.points.elements[i]) = metal::packed_uint3(value.elements[i]);
  }
}

void tint_store_out_Holed(Holed value, device Holed& out) {
  out.a = value.a;
  tint_store_out_array(value.points, out);
  metal::float2x3 _1 = value.m;
  *reinterpret_cast<device metal::packed_float3*>(&out.m[0]) = metal::packed_float3(_1[0]);
  *reinterpret_cast<device metal::packed_float3*>(&out.m[1]) = metal::packed_float3(_1[1]);
  out.b = value.b;
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device Holed& out [[buffer(0)]]) {
  tint_store_out_Holed(tint_constant(), out);
}
