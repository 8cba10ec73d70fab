#include <metal_stdlib>

uint append(thread uint& number, uint digit) {
  number = number * 10u + digit;
  return digit + 1u;
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device uint& out [[buffer(0)]]) {
  uint number = 0u;
  uint _1 = append(number, 1u);
  append(number, _1);
  out = number;
}
