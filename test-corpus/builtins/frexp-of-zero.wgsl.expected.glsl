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
  int part;
  float fraction = frexp(x, part);
  return _frexp_result_f32(fraction, x == 0.0 ? 0 : part);
}

void main() {
  mat3x2 zeros = float[1](0.0)[gl_LocalInvocationIndex] * mat3x2(0.0);
  result = tint_frexp_f32(zeros[2].x - zeros[0].x).exp_;
}
