#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Gap {
  half first;
  char tint_padding_2[2];
  half second;
  half third;
};
static_assert(sizeof(Gap) == 8, "layout");
static_assert(__builtin_offsetof(Gap, second) == 4, "layout");
static_assert(__builtin_offsetof(Gap, third) == 6, "layout");

struct Tail {
  metal::packed_half3 triple;
  half last;
};
static_assert(sizeof(Tail) == 8, "layout");
static_assert(__builtin_offsetof(Tail, last) == 6, "layout");

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 5>& out [[buffer(0)]],
    const device Gap& gap [[buffer(1)]],
    const device tint_array<Tail, 2>& tails [[buffer(2)]]) {
  out.elements[0] = uint(metal::clamp(gap.second, 0.0h, 65504.0h));
  out.elements[1] = uint(metal::clamp(gap.third, 0.0h, 65504.0h));
  out.elements[2] = uint(metal::clamp(tails.elements[1].last, 0.0h, 65504.0h));
  out.elements[3] = uint(metal::clamp(gap.first + 2048.0h, 0.0h, 65504.0h)) & 4294967293u;
  out.elements[4] = uint(metal::clamp(half2(gap.first, metal::select(gap.first, 2.0h, true)).y, 0.0h, 65504.0h));
}
