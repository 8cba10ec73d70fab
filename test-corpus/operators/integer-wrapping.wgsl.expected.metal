#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

int tint_abs_i32(int x) {
  return metal::max(x, as_type<int>(0u - as_type<uint>(x)));
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 32>& out [[buffer(0)]],
    const device tint_array<uint, 128>& n [[buffer(1)]]) {
  int highest = as_type<int>(as_type<uint>(int(n.elements[1] << 31u)) - 1u);
  int lowest = as_type<int>(as_type<uint>(highest) + 1u);
  out.elements[0] = uint(lowest);
  out.elements[1] = uint(as_type<int>(as_type<uint>(highest) + 1u) > highest);
  out.elements[2] = uint(as_type<int>(as_type<uint>(highest) * 2u));
  out.elements[3] = uint(as_type<int>(0u - as_type<uint>(lowest)));
  out.elements[4] = uint(tint_abs_i32(lowest));
  out.elements[5] = n.elements[1];
  out.elements[6] = n.elements[1] << (n.elements[33] & 31u);
  out.elements[7] = uint(as_type<int>(0u - as_type<uint>(int(n.elements[8]))) >> (n.elements[65] & 31u));
  uint2 shifted = uint2(n.elements[1], n.elements[2]) << (uint2(n.elements[35], n.elements[32]) & uint2(31u));
  out.elements[8] = shifted.x;
  out.elements[9] = shifted.y;
  out.elements[10] = n.elements[1] << 4u;
  out.elements[11] = n.elements[1] << (n.elements[12] & 7u);
}
