#version 310 es

struct _frexp_result_f32 {
  float fract_;
  int exp_;
};

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer result_block {
  int result;
};

_frexp_result_f32 tint_frexp_f32(float x) {
  uint bits = floatBitsToUint(x);
  uint biased = bits >> 23u & 255u;
  bool is_zero = biased == 0u;
  return _frexp_result_f32(uintBitsToFloat(is_zero ? bits & 2147483648u : bits & 2155872255u | 1056964608u), is_zero ? 0 : int(biased) - 126);
}

void main() {
  mat3x2 zeros = float[1](0.0)[gl_LocalInvocationIndex] * mat3x2(0.0);
  result = tint_frexp_f32(zeros[2].x - zeros[0].x).exp_;
}
