#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Inner {
  uint value;
};

struct Outer {
  uint4 loaded;
  Inner inner;
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 2>& out [[buffer(0)]],
    const device uint4& counting [[buffer(1)]]) {
  Outer outer = Outer{counting, Inner{}};
  out.elements[0] = outer.loaded.z;
  out.elements[1] = outer.inner.value + 7u;
}
