#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 16>& inp [[buffer(1)]]) {
  switch (inp.elements[0]) {
    case 1u: {
      uint trips_left = 4294967295u;
      uint laps_left = 4294967295u;
      while (laps_left != 0u) {
        laps_left -= uint(trips_left == 0u);
        trips_left--;
      }
      break;
    }
    case 2u: {
      for (uint i = 0u; i <= 4294967294u; i++) {
        out.elements[1] = i;
      }
      break;
    }
    case 3u: {
      uint trips_left = 4294967295u;
      uint laps_left = 4294967295u;
      for (uint i = 1u; i != 0u && laps_left != 0u; i += 2u) {
        laps_left -= uint(trips_left == 0u);
        trips_left--;
        out.elements[2] = i;
      }
      break;
    }
    case 4u: {
      uint trips_left = 4294967295u;
      uint laps_left = 4294967295u;
      for (int i = 0; i < 10 && laps_left != 0u; i++) {
        laps_left -= uint(trips_left == 0u);
        trips_left--;
        i = as_type<int>(as_type<uint>(i) - 1u);
      }
      break;
    }
    case 5u: {
      uint trips_left = 4294967295u;
      uint laps_left = 4294967295u;
      do {
        laps_left -= uint(trips_left == 0u);
        trips_left--;
      } while (!(inp.elements[0] == 0u || laps_left == 0u));
      break;
    }
    default: {
      out.elements[0] = 1u;
      break;
    }
  }
}
