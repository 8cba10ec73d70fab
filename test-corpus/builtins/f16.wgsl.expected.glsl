#version 310 es

struct _frexp_result_f16 {
  float fract_;
  int exp_;
};

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer words_block {
  uvec2 words;
};

vec4 tint_rem_vec4f32(vec4 a, float b) {
  return a - b * trunc(a / b);
}

vec4 tint_quantizeToF16_vec4f32(vec4 x) {
  vec2 _1 = unpackHalf2x16(packHalf2x16(x.xy));
  vec2 _2 = unpackHalf2x16(packHalf2x16(x.zw));
  return vec4(_1, _2);
}

_frexp_result_f16 tint_frexp_f32(float x) {
  int part;
  float fraction = frexp(x, part);
  return _frexp_result_f16(fraction, x == 0.0 ? 0 : part);
}

void main() {
  uvec2 _1 = words;
  vec2 _2 = unpackHalf2x16(_1.x);
  vec2 _3 = unpackHalf2x16(_1.y);
  vec4 halves = vec4(_2, _3);
  vec4 rounded = tint_quantizeToF16_vec4f32(clamp(roundEven(tint_quantizeToF16_vec4f32(tint_rem_vec4f32(halves, 3.0))), vec4(0.0), vec4(1.0)) * ldexp(tint_frexp_f32(halves.x).fract_, 2));
  words = uvec2(packHalf2x16(rounded.xy), packHalf2x16(rounded.zw)) + uint(clamp(halves.y, 0.0, 4294967000.0)) + packHalf2x16(halves.zw);
}
