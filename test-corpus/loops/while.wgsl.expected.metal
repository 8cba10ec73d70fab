#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

bool tint_give_up(thread uint2& trips) {
  trips.x++;
  trips.y += uint(trips.x == 0u);
  return trips.y == 4294967295u;
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 16>& inp [[buffer(1)]]) {
  uint n = inp.elements[6];
  uint2 trips = uint2(0u);
  while (n != 1u) {
    if (tint_give_up(trips)) {
      break;
    }
    if (n % 2u == 0u) {
      n /= 2u;
    } else {
      n = 3u * n + 1u;
    }
    out.elements[0]++;
  }
  uint2 trips_1 = uint2(0u);
  while (inp.elements[0] > 0u) {
    if (tint_give_up(trips_1)) {
      break;
    }
    out.elements[1] = 99u;
  }
}
