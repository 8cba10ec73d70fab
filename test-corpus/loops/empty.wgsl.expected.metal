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
  uint i = 0u;
  for (; i < inp.elements[5]; i++) {
  }
  out.elements[0] = i;
  uint2 trips = uint2(0u);
  while (false) {
    if (tint_give_up(trips)) {
      break;
    }
  }
  uint2 trips_1 = uint2(0u);
  while (false) {
    if (tint_give_up(trips_1)) {
      break;
    }
  }
  while (true) {
    break;
  }
  do {
  } while (false);
  while (true) {
    out.elements[1]++;
    break;
  }
}
