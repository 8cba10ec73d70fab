#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

bool left(const device tint_array<uint, 16>& inp, thread uint& left_calls) {
  left_calls++;
  return left_calls <= inp.elements[3];
}

bool right(thread uint& right_calls) {
  right_calls++;
  return true;
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 16>& inp [[buffer(1)]]) {
  uint left_calls = 0u;
  uint right_calls = 0u;
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  while (true) {
    bool _1 = left(inp, left_calls) && right(right_calls);
    if (!(_1 && laps_left != 0u)) {
      break;
    }
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    out.elements[0]++;
    out.elements[1] = left_calls;
  }
  out.elements[2] = left_calls;
  out.elements[3] = right_calls;
}
