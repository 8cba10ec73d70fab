#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct _frexp_result_f32 {
  float fract;
  int exp;
};

struct _modf_result_vec2_f32 {
  float2 fract;
  float2 whole;
};

void put(uint index, float value, device tint_array<uint, 32>& out) {
  out.elements[metal::min(index, 31u)] = as_type<uint>(value);
}

float tint_smoothstep_f32(float edge0, float edge1, float x) {
  float t = metal::clamp((x - edge0) / (edge1 - edge0), 0.0f, 1.0f);
  return t * t * (3.0f - t * 2.0f);
}

_frexp_result_f32 tint_frexp_f32(float x) {
  int part;
  float fraction = metal::frexp(x, part);
  return _frexp_result_f32{fraction, part};
}

_modf_result_vec2_f32 tint_modf_vec2f32(float2 x) {
  float2 part;
  float2 fraction = metal::modf(x, part);
  return _modf_result_vec2_f32{fraction, part};
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 32>& out [[buffer(0)]],
    const device tint_array<uint, 128>& n [[buffer(1)]]) {
  float one = float(n.elements[1]);
  put(0u, metal::rint(2.5f * one), out);
  put(1u, metal::rint(-1.5f * one), out);
  put(2u, metal::saturate(3.0f * one), out);
  put(3u, metal::clamp(5.0f * one, 0.0f, 1.0f), out);
  put(4u, metal::fma(2.0f * one, 3.0f, one), out);
  out.elements[5] = metal::min(metal::max(n.elements[5], n.elements[9]), n.elements[2]);
  put(6u, tint_smoothstep_f32(one, 0.0f, 0.25f), out);
  put(7u, metal::smoothstep(0.0f, 4.0f, one), out);
  _frexp_result_f32 split = tint_frexp_f32(-6.0f * one);
  put(8u, split.fract, out);
  out.elements[9] = uint(split.exp);
  _modf_result_vec2_f32 parts = tint_modf_vec2f32(float2(-2.25f * one));
  put(10u, parts.fract.x, out);
  put(11u, parts.whole.y, out);
  put(12u, metal::ldexp(3.0f * one, int(n.elements[3])), out);
  float3 coarse = float3(half3(float3(1.0009766f, 2.0f, 3.0001f) * one));
  put(13u, coarse.x, out);
  put(14u, coarse.z, out);
}
