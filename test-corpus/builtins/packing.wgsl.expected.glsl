#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[32];
};
layout(std430, binding = 1) buffer n_block {
  uint n[128];
};

uint tint_pack4xI8(ivec4 v) {
  uvec4 fields = (uvec4(v) & uvec4(255u)) << uvec4(0u, 8u, 16u, 24u);
  return fields.x | fields.y | fields.z | fields.w;
}

uint tint_pack4xI8Clamp(ivec4 v) {
  uvec4 fields = (uvec4(clamp(v, ivec4(-128), ivec4(127))) & uvec4(255u)) << uvec4(0u, 8u, 16u, 24u);
  return fields.x | fields.y | fields.z | fields.w;
}

uint tint_pack4xU8Clamp(uvec4 v) {
  uvec4 fields = (min(v, uvec4(255u)) & uvec4(255u)) << uvec4(0u, 8u, 16u, 24u);
  return fields.x | fields.y | fields.z | fields.w;
}

uint tint_pack4x8snorm(vec4 v) {
  uvec4 fields = (uvec4(ivec4(clamp(floor(v * 127.0 + 0.5), vec4(-127.0), vec4(127.0)))) & uvec4(255u)) << uvec4(0u, 8u, 16u, 24u);
  return fields.x | fields.y | fields.z | fields.w;
}

uint tint_pack4x8unorm(vec4 v) {
  uvec4 fields = (uvec4(clamp(floor(v * 255.0 + 0.5), vec4(0.0), vec4(255.0))) & uvec4(255u)) << uvec4(0u, 8u, 16u, 24u);
  return fields.x | fields.y | fields.z | fields.w;
}

ivec4 tint_unpack4xI8(uint word) {
  return ivec4(uvec4(word) << uvec4(24u, 16u, 8u, 0u)) >> uvec4(24u);
}

uvec4 tint_unpack4xU8(uint word) {
  return uvec4(word) << uvec4(24u, 16u, 8u, 0u) >> uvec4(24u);
}

vec4 tint_unpack4x8snorm(uint word) {
  return max(vec4(ivec4(uvec4(word) << uvec4(24u, 16u, 8u, 0u)) >> uvec4(24u)) / 127.0, vec4(-1.0));
}

vec4 tint_unpack4x8unorm(uint word) {
  return vec4(uvec4(word) << uvec4(24u, 16u, 8u, 0u) >> uvec4(24u)) / 255.0;
}

uint tint_dot4U8Packed(uint a, uint b) {
  uvec4 products = (uvec4(a) << uvec4(24u, 16u, 8u, 0u) >> uvec4(24u)) * (uvec4(b) << uvec4(24u, 16u, 8u, 0u) >> uvec4(24u));
  return products.x + products.y + products.z + products.w;
}

int tint_dot4I8Packed(uint a, uint b) {
  ivec4 products = (ivec4(uvec4(a) << uvec4(24u, 16u, 8u, 0u)) >> uvec4(24u)) * (ivec4(uvec4(b) << uvec4(24u, 16u, 8u, 0u)) >> uvec4(24u));
  return products.x + products.y + products.z + products.w;
}

void main() {
  int i = int(n[1]);
  float f = float(n[1]);
  out_[0] = tint_pack4xI8(ivec4(1, -1, 288, 127) * i);
  out_[1] = tint_pack4xI8Clamp(ivec4(1, -1, 300, -300) * i);
  out_[2] = tint_pack4xU8Clamp(uvec4(255u, 1u, 2u, 999u) * n[1]);
  out_[3] = tint_pack4x8snorm(vec4(0.0, 0.25, 2.0, -2.0) * f);
  out_[4] = tint_pack4x8unorm(vec4(0.0, 0.25, 2.0, -2.0) * f);
  out_[5] = packSnorm2x16(vec2(0.25, -2.0) * f);
  out_[6] = packUnorm2x16(vec2(0.25, 2.0) * f);
  out_[7] = packHalf2x16(vec2(1.0, -2.0) * f);
  uint word = 2147548929u * n[1];
  out_[8] = uint(tint_unpack4xI8(word).w);
  out_[9] = tint_unpack4xU8(word).y;
  out_[10] = floatBitsToUint(tint_unpack4x8snorm(word).w);
  out_[11] = floatBitsToUint(tint_unpack4x8unorm(word).y);
  out_[12] = floatBitsToUint(unpackSnorm2x16(word).y);
  out_[13] = floatBitsToUint(unpackUnorm2x16(~n[0]).x);
  vec2 _1 = unpackHalf2x16(4160749568u * n[1]);
  out_[14] = floatBitsToUint(_1.y * 4.0);
  out_[15] = tint_dot4U8Packed(word, 259u);
  out_[16] = uint(tint_dot4I8Packed(word, 16777475u));
}
