#include <metal_stdlib>

struct Result {
  uint m0;
  uint m1;
};
static_assert(sizeof(Result) == 8, "layout");
static_assert(__builtin_offsetof(Result, m1) == 4, "layout");

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device Result& result [[buffer(0)]]) {
  result.m0 = 4u;
  result.m1 = 6u;
}
