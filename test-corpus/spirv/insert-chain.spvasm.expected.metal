#include <metal_stdlib>

struct Results {
  uint4 later;
  uint4 earlier;
};
static_assert(sizeof(Results) == 32, "layout");
static_assert(__builtin_offsetof(Results, earlier) == 16, "layout");

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device Results& results [[buffer(0)]]) {
  uint4 _1 = results.later;
  _1.x = 1u;
  _1.y = 2u;
  _1.z = 4u;
  _1.w = 1u;
  uint4 _2 = _1;
  _2.z = 3u;
  _2.w = 4u;
  results.later = _2;
  results.earlier = _1;
}
