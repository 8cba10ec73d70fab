#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 16>& inp [[buffer(1)]]) {
  for (uint i = 0u; i != inp.elements[6]; out.elements[1]++, i++) {
    switch (i) {
      case 0u:
      case 3u: {
        continue;
      }
      case 1u: {
        break;
      }
      case 2u: {
        if (inp.elements[0] == 1u) {
          continue;
        }
        out.elements[2] += 2u;
        break;
      }
      default: {
        out.elements[2] += 100u;
        break;
      }
    }
    out.elements[0]++;
  }
}
