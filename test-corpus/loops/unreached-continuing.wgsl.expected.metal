#include <metal_stdlib>

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device uint* result [[buffer(0)]]) {
  while (true) {
    result[0] = 7u;
    break;
  }
}
