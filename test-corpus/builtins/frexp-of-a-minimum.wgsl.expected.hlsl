struct _frexp_result_f32 {
  float fract;
  int exp_;
};

_frexp_result_f32 make_frexp_result_f32(float _1, int _2) {
  _frexp_result_f32 _0 = {_1, _2};
  return _0;
}

RWByteAddressBuffer word : register(u0, space0);

_frexp_result_f32 tint_frexp_f32(float x) {
  uint bits = asuint(x);
  uint biased = bits >> 23u & 255u;
  bool is_zero = biased == 0u;
  return make_frexp_result_f32(asfloat(is_zero ? bits & 2147483648u : bits & 2155872255u | 1056964608u), is_zero ? int(0) : asint(asuint(int(biased)) - 126u));
}

[numthreads(1, 1, 1)] void main() {
  word.Store(0u, asuint(tint_frexp_f32(min(0.0f, asfloat(asint(word.Load(0u))))).exp_));
}
