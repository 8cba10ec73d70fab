#version 310 es

struct _frexp_result_f32 {
  float fract_;
  int exp_;
};

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer word_block {
  int word;
};

_frexp_result_f32 tint_frexp_f32(float x) {
  int part;
  float fraction = frexp(x, part);
  return _frexp_result_f32(fraction, x == 0.0 ? 0 : part);
}

void main() {
  word = tint_frexp_f32(min(0.0, intBitsToFloat(word))).exp_;
}
