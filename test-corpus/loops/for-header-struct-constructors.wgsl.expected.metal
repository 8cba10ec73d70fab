#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Pair {
  uint low;
  uint high;
};

bool tint_give_up(thread uint2& trips) {
  trips.x++;
  trips.y += uint(trips.x == 0u);
  return trips.y == 4294967295u;
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 16>& inp [[buffer(1)]]) {
  uint2 trips = uint2(0u);
  for (Pair range = Pair{inp.elements[2], inp.elements[5]}; range.low < range.high; range.low++) {
    if (tint_give_up(trips)) {
      break;
    }
    out.elements[0] += range.low;
  }
  for (uint i = 0u; i < Pair{i, inp.elements[4]}.high; i++) {
    out.elements[1]++;
  }
  uint2 trips_1 = uint2(0u);
  for (Pair fib = Pair{0u, 1u}; fib.high < inp.elements[15]; fib = Pair{fib.high, fib.low + fib.high}) {
    if (tint_give_up(trips_1)) {
      break;
    }
    out.elements[2] = fib.high;
  }
}
