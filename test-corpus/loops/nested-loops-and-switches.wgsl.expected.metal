#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 16>& inp [[buffer(1)]]) {
  for (uint i = 0u; i < inp.elements[3]; i++) {
    switch (i) {
      case 0u: {
        continue;
      }
      case 1u: {
        for (uint j = 0u; j < inp.elements[3]; j++) {
          switch (j) {
            case 1u: {
              continue;
            }
            default: {
              uint k = 0u;
              for (bool again = false; ; again = true) {
                if (again) {
                  k++;
                  if (k == inp.elements[4]) {
                    break;
                  }
                }
                switch (k) {
                  case 0u:
                  case 2u: {
                    out.elements[0]++;
                    break;
                  }
                  default: {
                    continue;
                  }
                }
                out.elements[1] += k / 2u;
              }
              break;
            }
          }
          out.elements[2]++;
        }
        out.elements[3]++;
        break;
      }
      default: {
        out.elements[4]++;
        break;
      }
    }
    out.elements[5]++;
  }
}
