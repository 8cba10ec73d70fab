#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

bool probe(device tint_array<uint, 8>& out, const device tint_array<uint, 16>& inp) {
  out.elements[1]++;
  return out.elements[1] == inp.elements[2];
}

bool tint_give_up(thread uint2& trips) {
  trips.x++;
  trips.y += uint(trips.x == 0u);
  return trips.y == 4294967295u;
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 16>& inp [[buffer(1)]]) {
  uint2 trips = uint2(0u);
  while (!tint_give_up(trips)) {
    out.elements[0]++;
    if (out.elements[0] > inp.elements[3] && probe(out, inp)) {
      break;
    }
  }
}
