#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Result_1 {
  uint m0;
};
static_assert(sizeof(Result_1) == 4, "layout");

struct Tile {
  uint m0;
  tint_array<uint, 100> m1;
};
static_assert(sizeof(Tile) == 404, "layout");
static_assert(__builtin_offsetof(Tile, m1) == 4, "layout");

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device Result_1& Result [[buffer(0)]],
    threadgroup Tile& tile [[threadgroup(0)]]) {
  uint _1 = Result.m0;
  uint _2 = metal::min(_1, 99u);
  tile.m1.elements[_2] = _1;
  tile.m0 = 0u;
  for (uint i = 0u; i < 100u; i++) {
    tile.m1.elements[i] = 0u;
  }
  Result.m0 = tile.m1.elements[_2];
}
