#version 450
#extension GL_ARB_gpu_shader_int64 : require

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer bounded_block {
  uint64_t plain[2];
  i64vec2 with_sign;
} bounded;
layout(std430, binding = 1) buffer given_block {
  uint64_t plain[2];
  i64vec2 with_sign;
} given;

uint64_t tint_max_u64(uint64_t a, uint64_t b) {
  return a < b ? b : a;
}

uint64_t tint_min_u64(uint64_t a, uint64_t b) {
  return b < a ? b : a;
}

i64vec2 tint_max_vec2i64(i64vec2 a, i64vec2 b) {
  return mix(a, b, lessThan(a, b));
}

i64vec2 tint_min_vec2i64(i64vec2 a, i64vec2 b) {
  return mix(a, b, lessThan(b, a));
}

void main() {
  for (int i = 0; i < 2; i++) {
    bounded.plain[i] = tint_min_u64(tint_max_u64(3ul, given.plain[i]), 9223372036854775807ul);
  }
  bounded.with_sign = tint_min_vec2i64(tint_max_vec2i64(given.with_sign, i64vec2(-5l)), i64vec2(9l));
}
