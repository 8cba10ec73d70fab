#include <metal_stdlib>

struct Out_1 {
  ulong o[1];
};
static_assert(sizeof(Out_1) == 8, "layout");

struct TintHostValues {
  uint tint_size_0_0;
};
static_assert(sizeof(TintHostValues) == 4, "layout");

struct In_1 {
  ulong a;
  ulong b;
  uint count;
  int minus_two;
};
static_assert(sizeof(In_1) == 24, "layout");
static_assert(__builtin_offsetof(In_1, b) == 8, "layout");
static_assert(__builtin_offsetof(In_1, count) == 16, "layout");
static_assert(__builtin_offsetof(In_1, minus_two) == 20, "layout");

void put(ulong number, device Out_1& Out, thread uint& next, constant TintHostValues& tint_host_values) {
  uint _1 = next;
  next = _1 + 1u;
  Out.o[metal::min(_1, tint_host_values.tint_size_0_0 / 8u - 1u)] = number;
}

long tint_abs_i64(long x) {
  return metal::max(x, as_type<long>(0ul - as_type<ulong>(x)));
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device Out_1& Out [[buffer(0)]],
    const device In_1& In [[buffer(1)]],
    constant TintHostValues& tint_host_values [[buffer(2)]]) {
  uint next = 0u;
  put(In.a + In.b, Out, next, tint_host_values);
  put(In.a * In.b, Out, next, tint_host_values);
  put(In.a / In.b, Out, next, tint_host_values);
  put(In.a % In.b, Out, next, tint_host_values);
  long s = long(In.a);
  put(In.b << In.count, Out, next, tint_host_values);
  put(In.a >> In.count, Out, next, tint_host_values);
  put(ulong(s >> In.count), Out, next, tint_host_values);
  put(ulong(s / long(In.b)), Out, next, tint_host_values);
  put(ulong(tint_abs_i64(s)), Out, next, tint_host_values);
  put(ulong(metal::min(s, -1l)), Out, next, tint_host_values);
  put(ulong(metal::clamp(s, -1l, 1l)), Out, next, tint_host_values);
  put(ulong(as_type<long>(as_type<ulong>(s) + 9223372036854775808ul)), Out, next, tint_host_values);
  put(ulong(In.minus_two), Out, next, tint_host_values);
  put(ulong(uint(In.minus_two)), Out, next, tint_host_values);
  put(ulong(as_type<int>(as_type<uint>(int((In.a >> 8u) | 128ul)) << 24u) >> 24u), Out, next, tint_host_values);
  put(ulong(float(In.count) * 1073741800.0f), Out, next, tint_host_values);
  ulong2 pair = ulong2(In.a, In.b);
  put(ulong(uint(In.a > In.b) + 2u * uint(s > long(In.b))), Out, next, tint_host_values);
  put(metal::select(pair, pair.yx, pair > pair.yx).x, Out, next, tint_host_values);
  ulong _1 = In.a;
  uint2 _2 = uint2(uint(_1), uint(_1 >> 32u)).yx;
  put(ulong(_2.x) | (ulong(_2.y) << 32u), Out, next, tint_host_values);
  ulong _3 = In.a;
  uint2 _4 = uint2(uint(_3), uint(_3 >> 32u));
  uint _5 = _4.x;
  uint _6 = _4.y;
  uint4 _7 = uint4(_5 & 65535u, (_5 >> 16u) & 65535u, _6 & 65535u, (_6 >> 16u) & 65535u).wzyx;
  put(ulong(_7.x | (_7.y << 16u)) | (ulong(_7.z | (_7.w << 16u)) << 32u), Out, next, tint_host_values);
}
