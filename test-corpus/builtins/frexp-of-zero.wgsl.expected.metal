#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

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
    uint index [[thread_index_in_threadgroup]],
    device int& result [[buffer(0)]]) {
  metal::float3x2 zeros = tint_array<float, 1>{}.elements[index] * metal::float3x2(0.0f);
  result = tint_frexp_f32(zeros[2].x - zeros[0].x).exp;
}
