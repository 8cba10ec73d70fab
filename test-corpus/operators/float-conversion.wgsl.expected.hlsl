ByteAddressBuffer n : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

float tint_rem_f32(float a, float b) {
  return a - b * trunc(a / b);
}

float2 tint_rem_vec2f32(float2 a, float b) {
  return a - b * trunc(a / b);
}

[numthreads(1, 1, 1)] void main() {
  float one = float(n.Load(4u));
  out_.Store(0u, uint(int(clamp(-3.9f * one, -2147483600.0f, 2147483500.0f))));
  int2 ends = int2(clamp(float2(1e20f, -1e20f) * one, (float2)-2147483600.0f, (float2)2147483500.0f));
  out_.Store(4u, uint(ends.x));
  out_.Store(8u, uint(ends.y));
  out_.Store(12u, uint(clamp(-one, 0.0f, 4294967000.0f)));
  out_.Store(16u, uint(clamp(1e20f * one, 0.0f, 4294967000.0f)));
  out_.Store(20u, uint(clamp(3000000000.0f * one, 0.0f, 4294967000.0f)));
  out_.Store(24u, uint(clamp(300.0f * one, 0.0f, 255.0f)));
  out_.Store(28u, asuint(tint_rem_f32(-5.5f * one, 2.0f)));
  out_.Store(32u, asuint(tint_rem_f32(5.5f * one, -2.0f)));
  float2 parts = tint_rem_vec2f32(float2(2.5f, -3.5f), one);
  out_.Store(36u, asuint(parts.x));
  out_.Store(40u, asuint(parts.y));
}
