#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

int tint_div_i32(int a, int b) {
  int divisor = metal::select(b, 1, b == 0 || (a == -2147483647 - 1 && b == -1));
  return a / divisor;
}

int tint_rem_i32(int a, int b) {
  int divisor = metal::select(b, 1, b == 0 || (a == -2147483647 - 1 && b == -1));
  return as_type<int>(as_type<uint>(a) - as_type<uint>(a / divisor) * as_type<uint>(divisor));
}

uint tint_div_u32(uint a, uint b) {
  uint divisor = metal::select(b, 1u, b == 0u);
  return a / divisor;
}

uint tint_rem_u32(uint a, uint b) {
  uint divisor = metal::select(b, 1u, b == 0u);
  return a % divisor;
}

int2 tint_div_vec2i32(int a, int2 b) {
  int2 _1 = int2(a);
  int2 divisor = metal::select(b, int2(1), (b == int2(0)) | ((_1 == int2(-2147483647 - 1)) & (b == int2(-1))));
  return _1 / divisor;
}

uint2 tint_rem_vec2u32(uint2 a, uint b) {
  uint2 _1 = uint2(b);
  uint2 divisor = metal::select(_1, uint2(1u), _1 == uint2(0u));
  return a % divisor;
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 32>& out [[buffer(0)]],
    const device tint_array<uint, 128>& n [[buffer(1)]]) {
  int zero = int(n.elements[0]);
  int two = int(n.elements[2]);
  int seven = int(n.elements[7]);
  int lowest = int(n.elements[1] << 31u);
  out.elements[0] = uint(tint_div_i32(as_type<int>(0u - as_type<uint>(seven)), two));
  out.elements[1] = uint(tint_rem_i32(as_type<int>(0u - as_type<uint>(seven)), two));
  out.elements[2] = uint(tint_rem_i32(seven, as_type<int>(0u - as_type<uint>(two))));
  out.elements[3] = uint(tint_div_i32(seven, zero));
  out.elements[4] = uint(tint_rem_i32(seven, zero));
  out.elements[5] = uint(tint_div_i32(lowest, as_type<int>(as_type<uint>(zero) - 1u)));
  out.elements[6] = uint(tint_rem_i32(lowest, as_type<int>(as_type<uint>(zero) - 1u)));
  out.elements[7] = tint_div_u32(n.elements[7], n.elements[0]);
  out.elements[8] = tint_rem_u32(n.elements[7], n.elements[0]);
  out.elements[9] = tint_rem_u32(n.elements[7], n.elements[4]);
  int2 quotients = tint_div_vec2i32(seven, int2(zero, as_type<int>(0u - as_type<uint>(two))));
  uint2 remainders = tint_rem_vec2u32(uint2(n.elements[6], n.elements[7]), n.elements[3]);
  out.elements[10] = uint(quotients.x);
  out.elements[11] = uint(quotients.y);
  out.elements[12] = remainders.x;
  out.elements[13] = remainders.y;
  out.elements[14] = uint(as_type<int>(0u - as_type<uint>(seven)) / 3);
  uint _1 = 0u - as_type<uint>(seven);
  out.elements[15] = uint(as_type<int>(_1 - as_type<uint>(as_type<int>(_1) / 3) * 3u));
  out.elements[16] = n.elements[7] / 4u;
  out.elements[17] = n.elements[7] % 4u;
}
