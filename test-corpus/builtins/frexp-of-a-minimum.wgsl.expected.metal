#include <metal_stdlib>

struct _frexp_result_f32 {
  float fract;
  int exp;
};

_frexp_result_f32 tint_frexp_f32(float x) {
  int part;
  float fraction = metal::frexp(x, part);
  return _frexp_result_f32{fraction, part};
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device int& word [[buffer(0)]]) {
  word = tint_frexp_f32(metal::min(0.0f, as_type<float>(word))).exp;
}
