#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Privates {
  uint a;
  uint b;
  uint c;
  uint d;
  uint e;
  uint f;
  uint g;
  uint h;
  uint i;
  uint j;
  uint k;
  uint l;
  uint m;
  uint n;
  uint o;
  uint p;
  tint_array<uint, 2> list;
};

uint sum(thread Privates& privates) {
  return privates.a + privates.b + privates.c + privates.d + privates.e + privates.f + privates.g + privates.h + privates.i + privates.j + privates.k + privates.l + privates.m + privates.n + privates.o + privates.p + privates.list.elements[1];
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 2>& out [[buffer(0)]]) {
  Privates privates;
  privates.a = 1u;
  privates.b = 2u;
  privates.c = 3u;
  privates.d = 4u;
  privates.e = 5u;
  privates.f = 6u;
  privates.g = 7u;
  privates.h = 8u;
  privates.i = 9u;
  privates.j = 10u;
  privates.k = 11u;
  privates.l = 12u;
  privates.m = 13u;
  privates.n = 14u;
  privates.o = 15u;
  privates.p = 16u;
  privates.list = tint_array<uint, 2>{};
  privates.list.elements[1] = privates.p + privates.a;
  out = tint_array<uint, 2>{{sum(privates), privates.list.elements[1]}};
}
