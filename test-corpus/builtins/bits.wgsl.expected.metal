#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

uint tint_firstTrailingBit_u32(uint x) {
  return metal::select(metal::ctz(x), 4294967295u, x == 0u);
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 32>& out [[buffer(0)]],
    const device tint_array<uint, 128>& n [[buffer(1)]]) {
  out.elements[0] = metal::clz(n.elements[0]);
  out.elements[1] = metal::clz(n.elements[12]);
  out.elements[2] = metal::ctz(n.elements[0]);
  out.elements[3] = uint(metal::ctz(int2(as_type<int>(0u - as_type<uint>(int(n.elements[12]))))).y);
  out.elements[4] = metal::popcount(n.elements[12]);
  out.elements[5] = 31u - metal::clz(n.elements[0]);
  int _1 = as_type<int>(0u - as_type<uint>(int(n.elements[12])));
  out.elements[6] = uint(as_type<int>(31u - as_type<uint>(metal::clz(_1 ^ (_1 >> 31u)))));
  out.elements[7] = tint_firstTrailingBit_u32(n.elements[0]);
  out.elements[8] = tint_firstTrailingBit_u32(n.elements[12]);
  out.elements[9] = metal::reverse_bits(n.elements[12]);
  out.elements[10] = (31u - metal::clz(n.elements[12])) * 100000u;
  uint word = 3735928559u * n.elements[1];
  out.elements[11] = metal::extract_bits(word, 0u, 4u);
  uint _2 = metal::min(n.elements[0], 32u);
  out.elements[12] = uint(metal::extract_bits(int(word), _2, metal::min(n.elements[4], 32u - _2)));
  uint _3 = metal::min(n.elements[24], 32u);
  out.elements[13] = metal::extract_bits(word, _3, metal::min(n.elements[100], 32u - _3));
  uint _4 = metal::min(n.elements[40], 32u);
  out.elements[14] = metal::extract_bits(word, _4, metal::min(n.elements[4], 32u - _4));
  uint _5 = metal::min(n.elements[4], 32u);
  out.elements[15] = uint(metal::extract_bits(int(word), _5, metal::min(n.elements[0], 32u - _5)));
  uint _6 = metal::min(n.elements[0], 32u);
  out.elements[16] = metal::extract_bits(word, _6, metal::min(n.elements[32], 32u - _6));
  out.elements[17] = metal::insert_bits(word, 0u, 4u, 8u);
  uint _7 = metal::min(n.elements[28], 32u);
  out.elements[18] = metal::insert_bits(uint2(word), uint2(255u), _7, metal::min(n.elements[8], 32u - _7)).y;
  uint _8 = metal::min(n.elements[0], 32u);
  out.elements[19] = metal::insert_bits(word, n.elements[12], _8, metal::min(n.elements[32], 32u - _8));
  uint _9 = metal::min(n.elements[32], 32u);
  out.elements[20] = metal::insert_bits(word, 0u, _9, metal::min(n.elements[1], 32u - _9));
}
