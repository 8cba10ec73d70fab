#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

uint tint_pack4xI8(int4 v) {
  uint4 fields = (uint4(v) & uint4(255u)) << uint4(0u, 8u, 16u, 24u);
  return fields.x | fields.y | fields.z | fields.w;
}

uint tint_pack4xI8Clamp(int4 v) {
  uint4 fields = (uint4(metal::clamp(v, int4(-128), int4(127))) & uint4(255u)) << uint4(0u, 8u, 16u, 24u);
  return fields.x | fields.y | fields.z | fields.w;
}

uint tint_pack4xU8Clamp(uint4 v) {
  uint4 fields = (metal::min(v, uint4(255u)) & uint4(255u)) << uint4(0u, 8u, 16u, 24u);
  return fields.x | fields.y | fields.z | fields.w;
}

int4 tint_unpack4xI8(uint word) {
  return int4(uint4(word) << uint4(24u, 16u, 8u, 0u)) >> uint4(24u);
}

uint4 tint_unpack4xU8(uint word) {
  return uint4(word) << uint4(24u, 16u, 8u, 0u) >> uint4(24u);
}

uint tint_dot4U8Packed(uint a, uint b) {
  uint4 products = (uint4(a) << uint4(24u, 16u, 8u, 0u) >> uint4(24u)) * (uint4(b) << uint4(24u, 16u, 8u, 0u) >> uint4(24u));
  return products.x + products.y + products.z + products.w;
}

int tint_dot4I8Packed(uint a, uint b) {
  int4 products = as_type<int4>(as_type<uint4>(int4(uint4(a) << uint4(24u, 16u, 8u, 0u)) >> uint4(24u)) * as_type<uint4>(int4(uint4(b) << uint4(24u, 16u, 8u, 0u)) >> uint4(24u)));
  return as_type<int>(as_type<uint>(products.x) + as_type<uint>(products.y) + as_type<uint>(products.z) + as_type<uint>(products.w));
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 32>& out [[buffer(0)]],
    const device tint_array<uint, 128>& n [[buffer(1)]]) {
  int i = int(n.elements[1]);
  float f = float(n.elements[1]);
  out.elements[0] = tint_pack4xI8(as_type<int4>(uint4(1u, 4294967295u, 288u, 127u) * as_type<uint>(i)));
  out.elements[1] = tint_pack4xI8Clamp(as_type<int4>(uint4(1u, 4294967295u, 300u, 4294966996u) * as_type<uint>(i)));
  out.elements[2] = tint_pack4xU8Clamp(uint4(255u, 1u, 2u, 999u) * n.elements[1]);
  out.elements[3] = metal::pack_float_to_snorm4x8(float4(0.0f, 0.25f, 2.0f, -2.0f) * f);
  out.elements[4] = metal::pack_float_to_unorm4x8(float4(0.0f, 0.25f, 2.0f, -2.0f) * f);
  out.elements[5] = metal::pack_float_to_snorm2x16(float2(0.25f, -2.0f) * f);
  out.elements[6] = metal::pack_float_to_unorm2x16(float2(0.25f, 2.0f) * f);
  out.elements[7] = as_type<uint>(half2(float2(1.0f, -2.0f) * f));
  uint word = 2147548929u * n.elements[1];
  out.elements[8] = uint(tint_unpack4xI8(word).w);
  out.elements[9] = tint_unpack4xU8(word).y;
  out.elements[10] = as_type<uint>(metal::unpack_snorm4x8_to_float(word).w);
  out.elements[11] = as_type<uint>(metal::unpack_unorm4x8_to_float(word).y);
  out.elements[12] = as_type<uint>(metal::unpack_snorm2x16_to_float(word).y);
  out.elements[13] = as_type<uint>(metal::unpack_unorm2x16_to_float(~n.elements[0]).x);
  out.elements[14] = as_type<uint>(float2(as_type<half2>(4160749568u * n.elements[1])).y * 4.0f);
  out.elements[15] = tint_dot4U8Packed(word, 259u);
  out.elements[16] = uint(tint_dot4I8Packed(word, 16777475u));
}
