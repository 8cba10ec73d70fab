#version 430

struct _frexp_result_f64 {
  double fract_;
  int exp_;
};

struct _modf_result_f64 {
  double fract_;
  double whole;
};

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Out_block {
  double o[];
} Out;
layout(std430, binding = 1) buffer In_block {
  double x;
  double sixteen;
} In;

_frexp_result_f64 tint_frexp_f64(double x) {
  int part;
  double fraction = frexp(x, part);
  return _frexp_result_f64(fraction, x == 0.0lf ? 0 : part);
}

_modf_result_f64 tint_modf_f64(double x) {
  double part;
  double fraction = modf(x, part);
  return _modf_result_f64(fraction, part);
}

void main() {
  Out.o[0] = floor(In.x);
  Out.o[min(1u, uint(Out.o.length()) - 1u)] = fract(In.x);
  Out.o[min(2u, uint(Out.o.length()) - 1u)] = sqrt(In.sixteen);
  Out.o[min(3u, uint(Out.o.length()) - 1u)] = mod(In.x, In.sixteen);
  int exponent = 0;
  _frexp_result_f64 _1 = tint_frexp_f64(In.sixteen);
  exponent = _1.exp_;
  Out.o[min(4u, uint(Out.o.length()) - 1u)] = _1.fract_;
  Out.o[min(5u, uint(Out.o.length()) - 1u)] = ldexp(In.x, exponent);
  _modf_result_f64 _2 = tint_modf_f64(In.x);
  Out.o[min(7u, uint(Out.o.length()) - 1u)] = _2.whole;
  Out.o[min(6u, uint(Out.o.length()) - 1u)] = _2.fract_;
}
