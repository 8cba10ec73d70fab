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
      i++;
      if (i == inp.elements[5]) {
        break;
      }
    }
    switch (i % 2u) {
      case 0u: {
        continue;
      }
      default: {
        break;
      }
    }
    out.elements[0]++;
  }
  out.elements[1] = i;
}
