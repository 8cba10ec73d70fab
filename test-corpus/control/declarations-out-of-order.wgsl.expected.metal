#include <metal_stdlib>

struct Box {
  uint2 size;
};

struct Result {
  uint area;
  float half_;
  int negated;
};
static_assert(sizeof(Result) == 12, "layout");
static_assert(__builtin_offsetof(Result, half_) == 4, "layout");
static_assert(__builtin_offsetof(Result, negated) == 8, "layout");

uint area(Box box) {
  return box.size.x * box.size.y;
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device Result& result [[buffer(0)]]) {
  result = Result{area(Box{uint2(2u, 3u)}) * 3u, 1.5f, -4};
}
