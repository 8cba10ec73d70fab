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

bool tint_give_up(thread uint2& trips) {
  trips.x++;
  trips.y += uint(trips.x == 0u);
  return trips.y == 4294967295u;
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 16>& inp [[buffer(1)]]) {
  uint left_calls = 0u;
  uint right_calls = 0u;
  uint2 trips = uint2(0u);
  while (left(inp, left_calls) && right(right_calls)) {
    if (tint_give_up(trips)) {
      break;
    }
    out.elements[0]++;
    out.elements[1] = left_calls;
  }
  out.elements[2] = left_calls;
  out.elements[3] = right_calls;
}
