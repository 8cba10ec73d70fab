#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 5>& out [[buffer(0)]],
    const device tint_array<uint, 16>& numbers [[buffer(1)]]) {
  uint sum = 0u;
  for (uint i = 0u; i < numbers.elements[8]; i++) {
    switch (i % 3u) {
      case 0u: {
        out.elements[0]++;
        break;
      }
      case 1u: {
        switch (i / 3u) {
          case 0u: {
            sum += 100u;
            continue;
          }
          default: {
            switch (i) {
              case 4u: {
                out.elements[2]++;
                continue;
              }
              default: {
                sum += 5u;
                break;
              }
            }
            break;
          }
        }
        out.elements[3]++;
        break;
      }
      default: {
        out.elements[1]++;
        continue;
      }
    }
    sum += uint(i != 0u) + uint(i > 3u);
  }
  out.elements[4] = sum;
}
