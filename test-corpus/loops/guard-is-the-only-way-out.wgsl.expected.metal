#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

uint find(uint wanted, const device tint_array<uint, 16>& inp) {
  uint at = 0u;
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  while (laps_left != 0u) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    if (inp.elements[metal::min(at, 15u)] == wanted) {
      return at;
    }
    at = inp.elements[metal::min(at + 1u, 15u)];
  }
  return 0u;
}

void store_if_near(uint index, device tint_array<uint, 8>& out, const device tint_array<uint, 16>& inp) {
  if (index >= 8u) {
    uint trips_left = 4294967295u;
    uint laps_left = 4294967295u;
    while (laps_left != 0u) {
      laps_left -= uint(trips_left == 0u);
      trips_left--;
      if (inp.elements[metal::min(out.elements[1], 15u)] == 0u) {
        return;
      }
      out.elements[1]++;
    }
    return;
  }
  out.elements[index] = 5u;
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 16>& inp [[buffer(1)]]) {
  uint index = find(2u, inp);
  out.elements[0] = index;
  if (index >= 8u) {
    for (int i = 0; i < 2; i++) {
      uint trips_left = 4294967295u;
      uint laps_left = 4294967295u;
      while (laps_left != 0u) {
        laps_left -= uint(trips_left == 0u);
        trips_left--;
        out.elements[1]++;
      }
    }
  }
  out.elements[metal::min(index, 7u)] = 7u;
  while (true) {
    store_if_near(inp.elements[3], out, inp);
    if (true) {
      break;
    }
  }
}
