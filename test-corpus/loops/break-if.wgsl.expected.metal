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
  uint total = 0u;
  uint2 trips = uint2(0u);
  while (!tint_give_up(trips)) {
    total += inp.elements[3];
    if (total > 10u) {
      break;
    }
  }
  out.elements[0] = total;
  uint i = 0u;
  uint2 trips_1 = uint2(0u);
  while (!tint_give_up(trips_1)) {
    bool was_last = i == inp.elements[4];
    i++;
    if (was_last) {
      break;
    }
  }
  out.elements[1] = i;
  do {
    out.elements[2]++;
  } while (false);
}
