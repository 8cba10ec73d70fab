#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

float tint_rem_f32(float a, float b) {
  return a - b * metal::trunc(a / b);
}

float2 tint_rem_vec2f32(float2 a, float b) {
  return a - b * metal::trunc(a / b);
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 32>& out [[buffer(0)]],
    const device tint_array<uint, 128>& n [[buffer(1)]]) {
  float one = float(n.elements[1]);
  out.elements[0] = uint(int(metal::clamp(-3.9f * one, -2147483600.0f, 2147483500.0f)));
  int2 ends = int2(metal::clamp(float2(1e20f, -1e20f) * one, float2(-2147483600.0f), float2(2147483500.0f)));
  out.elements[1] = uint(ends.x);
  out.elements[2] = uint(ends.y);
  out.elements[3] = uint(metal::clamp(-one, 0.0f, 4294967000.0f));
  out.elements[4] = uint(metal::clamp(1e20f * one, 0.0f, 4294967000.0f));
  out.elements[5] = uint(metal::clamp(3000000000.0f * one, 0.0f, 4294967000.0f));
  out.elements[6] = uint(metal::clamp(300.0f * one, 0.0f, 255.0f));
  out.elements[7] = as_type<uint>(tint_rem_f32(-5.5f * one, 2.0f));
  out.elements[8] = as_type<uint>(tint_rem_f32(5.5f * one, -2.0f));
  float2 parts = tint_rem_vec2f32(float2(2.5f, -3.5f), one);
  out.elements[9] = as_type<uint>(parts.x);
  out.elements[10] = as_type<uint>(parts.y);
}
