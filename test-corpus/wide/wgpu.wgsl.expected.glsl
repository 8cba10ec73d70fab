#version 450
#extension GL_ARB_gpu_shader_int64 : require
#extension GL_NV_shader_atomic_int64 : require

layout(local_size_x = 4) in;
layout(std430, binding = 0) buffer o_block {
  int64_t numbers[8];
  int64_t sum;
  int64_t least;
} o;
layout(std430, binding = 1) buffer i_block {
  int64_t lowest;
  int64_t zero;
  double huge;
  uint count;
} i;

int64_t tint_div_i64(int64_t a, int64_t b) {
  int64_t divisor = b == 0l || a == -9223372036854775807l - 1l && b == -1l ? 1l : b;
  return a / divisor;
}

int64_t tint_rem_i64(int64_t a, int64_t b) {
  int64_t divisor = b == 0l || a == -9223372036854775807l - 1l && b == -1l ? 1l : b;
  return a - a / divisor * divisor;
}

void main() {
  if (gl_LocalInvocationIndex == 0u) {
    o.numbers = int64_t[8](tint_div_i64(i.lowest, i.zero - 1l), tint_rem_i64(i.lowest, i.zero), tint_div_i64(7l, i.zero), 3l << min(i.count & 63u, 63u), int64_t(clamp(i.huge, -9.223372036854776e18lf, 9.223372036854775e18lf)), int64_t(uint64_t(clamp(-i.huge, 0.0lf, 1.844674407370955e19lf))), int64_t(int(clamp(i.huge, -2147483648.0lf, 2147483647.0lf))), int64_t(clamp(float(-i.huge * 0.5lf), -9.223372e18, 9.2233715e18)));
  }
  atomicAdd(o.sum, 2147483648l);
  atomicMin(o.least, -(int64_t(gl_LocalInvocationIndex) << 40u));
}
