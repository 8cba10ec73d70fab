#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Data_1 {
  int word;
};
static_assert(sizeof(Data_1) == 4, "layout");

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device Data_1& Data [[buffer(0)]]) {
  Data.word = Data.word > 1 ? Data.word : tint_array<int, 2>{{5, 6}}.elements[metal::min(uint(Data.word), 1u)];
}
