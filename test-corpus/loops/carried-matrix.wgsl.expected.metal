#include <metal_stdlib>

struct Data {
  metal::float2x2 step;
  uint count;
};
static_assert(sizeof(Data) == 24, "layout");
static_assert(__builtin_offsetof(Data, count) == 16, "layout");

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device Data& data [[buffer(0)]]) {
  metal::float2x2 step = data.step;
  uint count = data.count;
  metal::float2x2 sum = step;
  for (uint i = 0u; i < count; i++) {
    sum = sum + step;
  }
  data.step = sum;
}
