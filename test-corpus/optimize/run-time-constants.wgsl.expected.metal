#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<int, 8>& out [[buffer(0)]],
    const device tint_array<int, 16>& numbers [[buffer(1)]]) {
  out.elements[0] = 7;
  out.elements[1] = 0;
  out.elements[2] = -2147483647 - 1;
  out.elements[3] = -2147483647 - 1;
  out.elements[4] = 2;
  out.elements[5] = numbers.elements[9];
  out.elements[6] = 0;
  out.elements[7] = as_type<int>(as_type<uint>(numbers.elements[9]) << 1u);
}
