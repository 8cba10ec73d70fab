#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Out_1 {
  tint_array<float2, 6> floats;
};
static_assert(sizeof(Out_1) == 48, "layout");

struct In_1 {
  tint_array<ulong, 6> integers;
};
static_assert(sizeof(In_1) == 48, "layout");

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device Out_1& Out [[buffer(0)]],
    const device In_1& In [[buffer(1)]]) {
  for (int i = 0; i < 6; i++) {
    Out.floats.elements[i] = float2(float(In.integers.elements[i]), float(long(In.integers.elements[i])));
  }
}
