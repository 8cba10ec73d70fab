#version 310 es

struct _frexp_result_f32 {
  float fract_;
  int exp_;
};

struct _modf_result_vec2_f32 {
  vec2 fract_;
  vec2 whole;
};

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[32];
};
layout(std430, binding = 1) buffer n_block {
  uint n[128];
};

void put(uint index, float value) {
  out_[min(index, 31u)] = floatBitsToUint(value);
}

float tint_smoothstep_f32(float edge0, float edge1, float x) {
  float t = clamp((x - edge0) / (edge1 - edge0), 0.0, 1.0);
  return t * t * (3.0 - t * 2.0);
}

_frexp_result_f32 tint_frexp_f32(float x) {
  int part;
  float fraction = frexp(x, part);
  return _frexp_result_f32(fraction, x == 0.0 ? 0 : part);
}

_modf_result_vec2_f32 tint_modf_vec2f32(vec2 x) {
  vec2 part;
  vec2 fraction = modf(x, part);
  return _modf_result_vec2_f32(fraction, part);
}

vec3 tint_quantizeToF16_vec3f32(vec3 x) {
  vec2 _1 = unpackHalf2x16(packHalf2x16(x.xy));
  vec2 _2 = unpackHalf2x16(packHalf2x16(vec2(x.z)));
  return vec3(_1, _2.x);
}

void main() {
  float one = float(n[1]);
  put(0u, roundEven(2.5 * one));
  put(1u, roundEven(-1.5 * one));
  put(2u, clamp(3.0 * one, 0.0, 1.0));
  put(3u, clamp(5.0 * one, 0.0, 1.0));
  put(4u, 2.0 * one * 3.0 + one);
  out_[5] = min(max(n[5], n[9]), n[2]);
  put(6u, tint_smoothstep_f32(one, 0.0, 0.25));
  put(7u, smoothstep(0.0, 4.0, one));
  _frexp_result_f32 split = tint_frexp_f32(-6.0 * one);
  put(8u, split.fract_);
  out_[9] = uint(split.exp_);
  _modf_result_vec2_f32 parts = tint_modf_vec2f32(vec2(-2.25 * one));
  put(10u, parts.fract_.x);
  put(11u, parts.whole.y);
  put(12u, ldexp(3.0 * one, int(n[3])));
  vec3 coarse = tint_quantizeToF16_vec3f32(vec3(1.0009766, 2.0, 3.0001) * one);
  put(13u, coarse.x);
  put(14u, coarse.z);
}
