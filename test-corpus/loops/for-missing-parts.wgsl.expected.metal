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
  for (; i < inp.elements[3]; i++) {
  }
  out.elements[0] = i;
  uint2 trips = uint2(0u);
  for (uint j = 0u; !tint_give_up(trips); j += 2u) {
    if (j > inp.elements[5]) {
      out.elements[1] = j;
      break;
    }
  }
  uint k = 0u;
  while (k < inp.elements[4]) {
    k++;
    out.elements[2] = k;
  }
  uint2 trips_1 = uint2(0u);
  while (true) {
    out.elements[3]++;
    if (out.elements[3] == inp.elements[2]) {
      break;
    }
    if (tint_give_up(trips_1)) {
      break;
    }
  }
}
