#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

bool probe(device tint_array<uint, 8>& out, const device tint_array<uint, 16>& inp) {
  out.elements[1]++;
  return out.elements[1] == inp.elements[2];
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 16>& inp [[buffer(1)]]) {
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  while (true) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    out.elements[0]++;
    bool _1 = out.elements[0] > inp.elements[3] && probe(out, inp);
    if (_1 || laps_left == 0u) {
      break;
    }
  }
}
