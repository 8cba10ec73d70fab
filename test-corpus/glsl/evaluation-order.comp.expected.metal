#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Results_1 {
  uint results[1];
};
static_assert(sizeof(Results_1) == 4, "layout");

struct Counting_1 {
  uint n[1];
};
static_assert(sizeof(Counting_1) == 4, "layout");

struct TintHostValues {
  uint tint_size_0_0;
  uint tint_size_0_1;
};
static_assert(sizeof(TintHostValues) == 8, "layout");
static_assert(__builtin_offsetof(TintHostValues, tint_size_0_1) == 4, "layout");

bool note(bool answer, thread uint& calls) {
  calls++;
  return answer;
}

uint raise(thread uint& total) {
  total = 100u;
  return 30u;
}

uint digits(uint a, uint b, uint c) {
  return a * 100u + b * 10u + c;
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device Results_1& Results [[buffer(0)]],
    const device Counting_1& Counting [[buffer(1)]],
    constant TintHostValues& tint_host_values [[buffer(2)]]) {
  uint calls = 0u;
  uint total = 5u;
  bool no = Counting.n[0] == 1u;
  bool yes = !no;
  bool unused = (no && note(true, calls)) || yes || note(true, calls);
  Results.results[0] = calls;
  unused = yes && note(false, calls);
  Results.results[metal::min(1u, tint_host_values.tint_size_0_0 / 4u - 1u)] = calls;
  unused = no || note(false, calls);
  Results.results[metal::min(2u, tint_host_values.tint_size_0_0 / 4u - 1u)] = calls;
  tint_array<uint, 2> sums = tint_array<uint, 2>{{10u, 20u}};
  uint k = Counting.n[0];
  uint _1 = k;
  k = _1 + 1u;
  sums.elements[metal::min(_1, 1u)] = sums.elements[metal::min(_1, 1u)] + 2u;
  Results.results[metal::min(3u, tint_host_values.tint_size_0_0 / 4u - 1u)] = k;
  Results.results[metal::min(4u, tint_host_values.tint_size_0_0 / 4u - 1u)] = sums.elements[0];
  uint _2 = total;
  Results.results[metal::min(5u, tint_host_values.tint_size_0_0 / 4u - 1u)] = _2 + raise(total);
  uint _3 = k;
  k = _3 + 1u;
  uint _4 = k;
  k = _4 + 1u;
  Results.results[metal::min(6u, tint_host_values.tint_size_0_0 / 4u - 1u)] = digits(_3, _4, k);
  calls = 0u;
  Results.results[metal::min(7u, tint_host_values.tint_size_0_0 / 4u - 1u)] = no ? uint(note(true, calls)) : 6u + uint(note(true, calls));
  Results.results[metal::min(8u, tint_host_values.tint_size_0_0 / 4u - 1u)] = calls;
  uint x = Counting.n[metal::min(5u, tint_host_values.tint_size_0_1 / 4u - 1u)];
  uint _5 = x;
  x = _5 + 1u;
  Results.results[metal::min(9u, tint_host_values.tint_size_0_0 / 4u - 1u)] = _5;
  uint _6 = x + 1u;
  x = _6;
  Results.results[metal::min(10u, tint_host_values.tint_size_0_0 / 4u - 1u)] = _6;
  x--;
  Results.results[metal::min(11u, tint_host_values.tint_size_0_0 / 4u - 1u)] = x;
}
