#include <metal_stdlib>

struct _frexp_result_f16 {
  half fract;
  int exp;
};

half4 tint_rem_vec4f16(half4 a, half b) {
  return a - b * metal::trunc(a / b);
}

_frexp_result_f16 tint_frexp_f16(half x) {
  int part;
  half fraction = metal::frexp(x, part);
  return _frexp_result_f16{fraction, part};
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device uint2& words [[buffer(0)]]) {
  half4 halves = as_type<half4>(words);
  half4 rounded = metal::saturate(metal::rint(tint_rem_vec4f16(halves, 3.0h))) * metal::ldexp(tint_frexp_f16(halves.x).fract, 2);
  words = as_type<uint2>(rounded) + uint(metal::clamp(halves.y, 0.0h, 65504.0h)) + as_type<uint>(halves.zw);
}
