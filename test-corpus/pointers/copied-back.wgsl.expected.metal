#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Pair {
  uint first;
  uint second;
};
static_assert(sizeof(Pair) == 8, "layout");
static_assert(__builtin_offsetof(Pair, second) == 4, "layout");

void raise(thread Pair& pair) {
  pair.second++;
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 4>& result [[buffer(0)]],
    threadgroup Pair& common_pair [[threadgroup(0)]]) {
  Pair passed = Pair{1u, 2u};
  Pair kept = Pair{4u, 5u};
  common_pair = Pair{};
  raise(passed);
  kept = kept;
  common_pair = common_pair;
  result.elements[0] = passed.first;
  result.elements[1] = passed.second;
  result.elements[2] = kept.second;
  result.elements[3] = common_pair.first;
}
