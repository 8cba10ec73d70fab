#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct TintHostValues {
  uint tint_size_0_1;
};
static_assert(sizeof(TintHostValues) == 4, "layout");

uint tint_rem_u32(uint a, uint b) {
  uint divisor = metal::select(b, 1u, b == 0u);
  return a % divisor;
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device uint* primes [[buffer(1)]],
    constant TintHostValues& tint_host_values [[buffer(2)]]) {
  uint low = 0u;
  uint high = tint_host_values.tint_size_0_1 / 4u;
  uint last = tint_host_values.tint_size_0_1 / 4u - 1u;
  while (low < high) {
    uint middle = (low + high) / 2u;
    if (primes[metal::min(middle, last)] < 10u) {
      low = middle + 1u;
    } else {
      high = middle;
    }
  }
  out.elements[0] = low;
  int radius = int(primes[0]);
  for (int x = as_type<int>(0u - as_type<uint>(radius)); x <= metal::min(radius, 2147483646); x = as_type<int>(as_type<uint>(x) + 1u)) {
    out.elements[1]++;
  }
  uint count = primes[metal::min(3u, tint_host_values.tint_size_0_1 / 4u - 1u)];
  uint last_1 = tint_host_values.tint_size_0_1 / 4u - 1u;
  for (uint i = 0u; i < metal::min(count, 4294967292u); i += 4u) {
    out.elements[2] += primes[metal::min(i, last_1)] + i;
  }
  for (float x = -1.0f; x <= 1.0f; x += 0.5f) {
    out.elements[3] += 4u;
  }
  uint last_2 = tint_host_values.tint_size_0_1 / 4u - 1u;
  for (uint bits = primes[metal::min(6u, last_2)]; bits != 0u; bits &= bits - 1u) {
    out.elements[4]++;
  }
  uint steps = 0u;
  uint last_3 = tint_host_values.tint_size_0_1 / 4u - 1u;
  while (true) {
    steps++;
    if (primes[metal::min(steps, last_3)] > 5u || steps >= count) {
      break;
    }
  }
  out.elements[5] = steps;
  uint a = 6u * primes[metal::min(2u, tint_host_values.tint_size_0_1 / 4u - 1u)];
  uint b = 6u * primes[metal::min(3u, tint_host_values.tint_size_0_1 / 4u - 1u)];
  while (b != 0u) {
    uint rest = tint_rem_u32(a, b);
    a = b;
    b = rest;
  }
  out.elements[6] = a;
  for (uint width = 1u; width < metal::min(high * 5u, 2147483648u); width <<= 1u) {
    out.elements[7]++;
  }
}
