#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<int, 2>& out [[buffer(0)]],
    const device tint_array<int, 8>& n [[buffer(1)]]) {
  for (int i = n.elements[7]; i > metal::max(n.elements[1], -2147483647); i = as_type<int>(as_type<uint>(i) - 2u)) {
    out.elements[0] = as_type<int>(as_type<uint>(out.elements[0]) + 1u);
  }
  float error = 1.0f;
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  while (true) {
    if (error > 0.3f && laps_left != 0u) {
      laps_left -= uint(trips_left == 0u);
      trips_left--;
      error *= 0.5f;
      out.elements[1] = as_type<int>(as_type<uint>(out.elements[1]) + 1u);
    } else {
      break;
    }
  }
}
