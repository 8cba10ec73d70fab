#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

uint factors(uint product) {
  for (uint a = 3u; a < 6u; a++) {
    for (uint b = a; b < 6u; b++) {
      if (a * b == product) {
        return a * 10u + b;
      }
    }
  }
  return 99u;
}

uint only_returns(const device tint_array<uint, 16>& inp) {
  uint i = 0u;
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  for (; laps_left != 0u; i += inp.elements[1]) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    switch (i) {
      case 3u: {
        return i;
      }
      default: {
        break;
      }
    }
  }
  return 0u;
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 16>& inp [[buffer(1)]]) {
  out.elements[0] = factors(inp.elements[12]);
  out.elements[1] = factors(inp.elements[13]);
  out.elements[2] = only_returns(inp);
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  for (; laps_left != 0u; out.elements[3]++) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    if (out.elements[3] == inp.elements[2]) {
      return;
    }
  }
}
