#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct float_ {
  uint int_1;
  uint int_;
  uint gl_Position;
};

uint texture(uint uint_, uint a_b) {
  return uint_ + a_b;
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]]) {
  uint GL_ES = 5u;
  uint gl = 6u;
  float_ vec3 = float_{1u, 2u, 0u};
  out.elements[0] = vec3.int_1 + vec3.int_ + vec3.gl_Position;
  out.elements[1] = texture(3u, 4u);
  out.elements[2] = GL_ES + gl;
  uint gr_e = 7u;
  uint gr_e_1 = 8u;
  out.elements[3] = gr_e + gr_e_1;
  uint v_1 = 9u;
  uint main_1 = 10u;
  out.elements[4] = v_1 + main_1;
  uint x = 11u;
  uint x_1 = 1u;
  uint x_2 = x + x_1;
  out.elements[5] = x_2 + 11u;
  uint gl_1 = 13u;
  uint float_1 = 14u;
  bool2 lessThan = uint2(gl_1, float_1) < uint2(float_1, gl_1);
  out.elements[6] = metal::select(0u, gl_1 + float_1, lessThan.x);
}
