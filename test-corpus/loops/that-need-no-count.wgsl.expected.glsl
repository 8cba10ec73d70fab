#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
layout(std430, binding = 1) buffer primes_block {
  uint primes[];
};

uint tint_rem_u32(uint a, uint b) {
  uint divisor = b == 0u ? 1u : b;
  return a % divisor;
}

void main() {
  uint low = 0u;
  uint high = uint(primes.length());
  uint last = uint(primes.length()) - 1u;
  while (low < high) {
    uint middle = (low + high) / 2u;
    if (primes[min(middle, last)] < 10u) {
      low = middle + 1u;
    } else {
      high = middle;
    }
  }
  out_[0] = low;
  int radius = int(primes[0]);
  for (int x = -radius; x <= min(radius, 2147483646); x++) {
    out_[1]++;
  }
  uint count = primes[min(3u, uint(primes.length()) - 1u)];
  uint last_1 = uint(primes.length()) - 1u;
  for (uint i = 0u; i < min(count, 4294967292u); i += 4u) {
    out_[2] += primes[min(i, last_1)] + i;
  }
  for (float x = -1.0; x <= 1.0; x += 0.5) {
    out_[3] += 4u;
  }
  uint last_2 = uint(primes.length()) - 1u;
  for (uint bits = primes[min(6u, last_2)]; bits != 0u; bits &= bits - 1u) {
    out_[4]++;
  }
  uint steps = 0u;
  uint last_3 = uint(primes.length()) - 1u;
  while (true) {
    steps++;
    if (primes[min(steps, last_3)] > 5u || steps >= count) {
      break;
    }
  }
  out_[5] = steps;
  uint a = 6u * primes[min(2u, uint(primes.length()) - 1u)];
  uint b = 6u * primes[min(3u, uint(primes.length()) - 1u)];
  while (b != 0u) {
    uint rest = tint_rem_u32(a, b);
    a = b;
    b = rest;
  }
  out_[6] = a;
  for (uint width = 1u; width < min(high * 5u, 2147483648u); width <<= 1u) {
    out_[7]++;
  }
}
