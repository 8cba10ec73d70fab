#include <metal_stdlib>

float part(float x) {
  return metal::fract(x);
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device float& out [[buffer(0)]]) {
  out = part(-1.25f);
}
