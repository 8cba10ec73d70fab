#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Words_1 {
  uint word;
};
static_assert(sizeof(Words_1) == 4, "layout");

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device Words_1& Words [[buffer(0)]],
    const device tint_array<uint, 1>& Bytes [[buffer(1)]]) {
  uint byte = (Bytes.elements[0] >> 0u) & 255u;
  Words.word = byte;
}
