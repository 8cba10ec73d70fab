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
      out.elements[3]++;
      i++;
      if (i == inp.elements[8]) {
        break;
      }
    }
    switch (i & 1u) {
      case 1u: {
        switch (i & 2u) {
          case 2u: {
            switch (i & 4u) {
              case 4u: {
                continue;
              }
              default: {
                break;
              }
            }
            out.elements[0]++;
            break;
          }
          default: {
            break;
          }
        }
        out.elements[1]++;
        break;
      }
      default: {
        break;
      }
    }
    out.elements[2]++;
  }
}
