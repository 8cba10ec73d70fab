#version 310 es

struct _modf_result_f32 {
  float fract_;
  float whole;
};

struct _frexp_result_f32 {
  float fract_;
  int exp_;
};

struct S {
  float m0;
  float m1;
};

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer result_block {
  float m0[];
} result;
layout(std430, binding = 1) buffer given_block {
  float m0[];
} given;

_modf_result_f32 tint_modf_f32(float x) {
  float part;
  float fraction = modf(x, part);
  return _modf_result_f32(fraction, part);
}

_frexp_result_f32 tint_frexp_f32(float x) {
  int part;
  float fraction = frexp(x, part);
  return _frexp_result_f32(fraction, x == 0.0 ? 0 : part);
}

void main() {
  int _1 = 0;
  uint _2 = min(1u, uint(result.m0.length()) - 1u);
  float _3 = given.m0[0];
  float _4 = given.m0[min(1u, uint(given.m0.length()) - 1u)];
  _modf_result_f32 _5 = tint_modf_f32(_3);
  result.m0[_2] = _5.whole;
  result.m0[0] = _5.fract_;
  _frexp_result_f32 _6 = tint_frexp_f32(_3);
  _1 = _6.exp_;
  result.m0[min(2u, uint(result.m0.length()) - 1u)] = _6.fract_;
  result.m0[min(3u, uint(result.m0.length()) - 1u)] = intBitsToFloat(_1);
  float _7 = isnan(_4) ? 1.0 : max(_4, 1.0);
  result.m0[min(4u, uint(result.m0.length()) - 1u)] = isnan(_7) ? _3 : isnan(_3) ? _7 : min(_7, _3);
  result.m0[min(5u, uint(result.m0.length()) - 1u)] = dot(vec2(_3), vec2(1.0));
  S _8 = S(0.0, _3);
  S _9;
  if (_4 >= _3 || isnan(_4) || isnan(_3)) {
    _9 = _8;
  } else {
    _9 = S(1.0, 1.0);
  }
  result.m0[min(6u, uint(result.m0.length()) - 1u)] = _9.m1;
  result.m0[min(7u, uint(result.m0.length()) - 1u)] = result.m0[_2];
  vec3 _10 = vec3(0.0, _3, 1.0);
  vec3 _11 = _10.xyx;
  float _12 = _11.x;
  float _13 = _11.y;
  float _14 = _11.z;
  float _15 = -_12;
  float _16 = -_13;
  float _17 = -_14;
  vec4 _18 = _12 >= 0.0 ? vec4(_17, _16, _12, 0.0) : vec4(0.0);
  vec4 _19 = _15 >= _18.z ? vec4(_14, _16, _15, 1.0) : _18;
  vec4 _20 = _13 >= _19.z ? vec4(_12, _14, _13, 2.0) : _19;
  vec4 _21 = _16 >= _20.z ? vec4(_12, _17, _16, 3.0) : _20;
  vec4 _22 = _14 >= _21.z ? vec4(_12, _16, _14, 4.0) : _21;
  vec4 _23 = _17 >= _22.z ? vec4(_15, _16, _17, 5.0) : _22;
  result.m0[min(8u, uint(result.m0.length()) - 1u)] = (_23.xy / _23.z * 0.5 + 0.5).x;
  vec3 _24 = _10.xzy;
  float _25 = _24.x;
  float _26 = _24.y;
  float _27 = _24.z;
  float _28 = -_25;
  float _29 = -_26;
  float _30 = -_27;
  vec4 _31 = _25 >= 0.0 ? vec4(_30, _29, _25, 0.0) : vec4(0.0);
  vec4 _32 = _28 >= _31.z ? vec4(_27, _29, _28, 1.0) : _31;
  vec4 _33 = _26 >= _32.z ? vec4(_25, _27, _26, 2.0) : _32;
  vec4 _34 = _29 >= _33.z ? vec4(_25, _30, _29, 3.0) : _33;
  vec4 _35 = _27 >= _34.z ? vec4(_25, _29, _27, 4.0) : _34;
  result.m0[min(9u, uint(result.m0.length()) - 1u)] = (_30 >= _35.z ? vec4(_28, _29, _30, 5.0) : _35).w;
  float _36 = _11.x;
  float _37 = _11.y;
  float _38 = _11.z;
  float _39 = -_36;
  float _40 = -_37;
  float _41 = -_38;
  vec4 _42 = _36 >= 0.0 ? vec4(_41, _40, _36, 0.0) : vec4(0.0);
  vec4 _43 = _39 >= _42.z ? vec4(_38, _40, _39, 1.0) : _42;
  vec4 _44 = _37 >= _43.z ? vec4(_36, _38, _37, 2.0) : _43;
  vec4 _45 = _40 >= _44.z ? vec4(_36, _41, _40, 3.0) : _44;
  vec4 _46 = _38 >= _45.z ? vec4(_36, _40, _38, 4.0) : _45;
  result.m0[min(10u, uint(result.m0.length()) - 1u)] = (_41 >= _46.z ? vec4(_39, _40, _41, 5.0) : _46).w;
}
