#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 6>& out [[buffer(0)]],
    const device uint2& counts [[buffer(1)]]) {
  uint untouched = 7u;
  uint i = 0u;
  for (; i < counts.x; i++) {
    untouched = i;
  }
  out.elements[0] = untouched;
  uint2 swapped = uint2(0u, 9u);
  uint trips = 0u;
  while (counts.y > trips) {
    uint2 swapped_1 = swapped;
    uint j = trips;
    for (; j < 3u; j++) {
      swapped_1 = swapped_1.yx;
    }
    swapped = swapped_1;
    trips++;
  }
  out.elements[1] = swapped.x;
  out.elements[2] = swapped.y;
  out.elements[3] = trips;
  for (uint i_1 = 0u; i_1 < counts.y; i_1++) {
    if (i_1 == 1u) {
      continue;
    }
    out.elements[4] += i_1;
  }
  for (uint i_1 = 0u; i_1 < 4u; i_1++) {
    out.elements[5] += i_1;
  }
}
