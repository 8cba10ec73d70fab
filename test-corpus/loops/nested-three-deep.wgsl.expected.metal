#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 16>& inp [[buffer(1)]]) {
  for (uint i = 0u; i < inp.elements[3]; i++) {
    out.elements[3]++;
    if (i == 1u) {
      continue;
    }
    uint j = 0u;
    while (true) {
      if (j == inp.elements[2]) {
        break;
      }
      j++;
      uint k = 0u;
      for (bool again = false; ; again = true) {
        if (again) {
          k++;
          if (k == inp.elements[3]) {
            break;
          }
        }
        if (k == 1u) {
          continue;
        }
        out.elements[0]++;
      }
      out.elements[1]++;
    }
    out.elements[2]++;
  }
}
