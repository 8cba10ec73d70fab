#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

uint log(uint word, device tint_array<uint, 8>& out, thread uint& cursor) {
  out.elements[metal::min(cursor, 7u)] = word;
  cursor++;
  return word;
}

bool tint_give_up(thread uint2& trips) {
  trips.x++;
  trips.y += uint(trips.x == 0u);
  return trips.y == 4294967295u;
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 16>& inp [[buffer(1)]]) {
  uint cursor = 0u;
  uint2 trips = uint2(0u);
  for (log(1u, out, cursor); cursor < inp.elements[4]; log(2u, out, cursor)) {
    if (tint_give_up(trips)) {
      break;
    }
  }
  uint2 trips_1 = uint2(0u);
  for (uint limit = inp.elements[6]; cursor < limit; log(3u, out, cursor)) {
    if (tint_give_up(trips_1)) {
      break;
    }
    out.elements[6] += limit;
  }
}
