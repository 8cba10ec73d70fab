#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 16>& inp [[buffer(1)]]) {
  uint i = 0u;
  for (bool again = false; ; again = true) {
    if (again) {
      switch (i) {
        case 0u: {
          out.elements[1]++;
          break;
        }
        default: {
          if (i > 5u) {
            break;
          }
          out.elements[1] += 10u;
          break;
        }
      }
      uint trips_left = 4294967295u;
      uint laps_left = 4294967295u;
      for (uint j = 0u; laps_left != 0u; j++) {
        laps_left -= uint(trips_left == 0u);
        trips_left--;
        if (j == 1u) {
          continue;
        }
        if (j == inp.elements[4]) {
          break;
        }
        out.elements[2]++;
      }
      i++;
      if (i == inp.elements[3]) {
        break;
      }
    }
    if (i == inp.elements[1]) {
      continue;
    }
    out.elements[0]++;
  }
}
