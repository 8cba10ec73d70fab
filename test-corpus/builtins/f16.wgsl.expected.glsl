#version 310 es
#extension GL_AMD_gpu_shader_half_float : require

struct _frexp_result_f16 {
  float16_t fract_;
  int exp_;
};

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer words_block {
  uvec2 words;
};

f16vec4 tint_rem_vec4f16(f16vec4 a, float16_t b) {
  return a - b * trunc(a / b);
}

_frexp_result_f16 tint_frexp_f16(float16_t x) {
  int part;
  float16_t fraction = frexp(x, part);
  return _frexp_result_f16(fraction, part);
}

void main() {
  uvec2 _1 = words;
  f16vec4 halves = f16vec4(unpackFloat2x16(_1.x), unpackFloat2x16(_1.y));
  f16vec4 rounded = clamp(roundEven(tint_rem_vec4f16(halves, float16_t(3.0))), f16vec4(float16_t(0.0)), f16vec4(float16_t(1.0))) * ldexp(tint_frexp_f16(halves.x).fract_, 2);
  words = uvec2(packFloat2x16(rounded.xy), packFloat2x16(rounded.zw)) + uint(clamp(halves.y, float16_t(0.0), float16_t(65504.0))) + packFloat2x16(halves.zw);
}
