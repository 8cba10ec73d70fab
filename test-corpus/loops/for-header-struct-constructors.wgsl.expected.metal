#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Pair {
  uint low;
  uint high;
};

bool is_ordered(Pair pair) {
  return pair.low < pair.high;
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 16>& inp [[buffer(1)]]) {
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  for (Pair range = Pair{inp.elements[2], inp.elements[5]}; range.low < range.high && laps_left != 0u; range.low++) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    out.elements[0] += range.low;
  }
  uint trips_left_1 = 4294967295u;
  uint laps_left_1 = 4294967295u;
  for (uint i = 0u; is_ordered(Pair{i, inp.elements[4]}) && laps_left_1 != 0u; i++) {
    laps_left_1 -= uint(trips_left_1 == 0u);
    trips_left_1--;
    out.elements[1]++;
  }
  uint trips_left_2 = 4294967295u;
  uint laps_left_2 = 4294967295u;
  for (Pair fib = Pair{0u, 1u}; fib.high < inp.elements[15] && laps_left_2 != 0u; fib = Pair{fib.high, fib.low + fib.high}) {
    laps_left_2 -= uint(trips_left_2 == 0u);
    trips_left_2--;
    out.elements[2] = fib.high;
  }
}
