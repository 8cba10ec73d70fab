#include <metal_stdlib>

struct Results_1 {
  float result;
};
static_assert(sizeof(Results_1) == 4, "layout");

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device Results_1& Results [[buffer(0)]]) {
  Results.result = float(half(Results.result + 5.0f));
}
