#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[32];
};
layout(std430, binding = 1) buffer n_block {
  uint n[128];
};

float tint_rem_f32(float a, float b) {
  return a - b * trunc(a / b);
}

vec2 tint_rem_vec2f32(vec2 a, float b) {
  return a - b * trunc(a / b);
}

void main() {
  float one = float(n[1]);
  out_[0] = uint(int(clamp(-3.9 * one, -2147483600.0, 2147483500.0)));
  ivec2 ends = ivec2(clamp(vec2(1e20, -1e20) * one, vec2(-2147483600.0), vec2(2147483500.0)));
  out_[1] = uint(ends.x);
  out_[2] = uint(ends.y);
  out_[3] = uint(clamp(-one, 0.0, 4294967000.0));
  out_[4] = uint(clamp(1e20 * one, 0.0, 4294967000.0));
  out_[5] = uint(clamp(3000000000.0 * one, 0.0, 4294967000.0));
  out_[6] = uint(clamp(300.0 * one, 0.0, 255.0));
  out_[7] = floatBitsToUint(tint_rem_f32(-5.5 * one, 2.0));
  out_[8] = floatBitsToUint(tint_rem_f32(5.5 * one, -2.0));
  vec2 parts = tint_rem_vec2f32(vec2(2.5, -3.5), one);
  out_[9] = floatBitsToUint(parts.x);
  out_[10] = floatBitsToUint(parts.y);
}
