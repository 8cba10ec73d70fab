#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

uint bump(thread uint& counter) {
  counter++;
  return counter;
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]]) {
  uint counter = 0u;
  uint _1 = counter;
  out.elements[0] = _1 + bump(counter);
  uint _2 = counter;
  uint _3 = bump(counter);
  out.elements[1] = _2 + _3 * (counter - 1u);
  uint _4 = counter;
  uint _5 = bump(counter);
  uint3 digits = uint3(_4, _5, bump(counter));
  out.elements[2] = digits.x * 100u + digits.y * 10u + digits.z;
  uint earlier = counter + 1u;
  counter = 5u;
  out.elements[3] = earlier;
  uint _6 = metal::min(bump(counter), 7u);
  uint _7 = out.elements[_6];
  out.elements[_6] = _7 + bump(counter);
  out.elements[7] = counter;
}
