struct float_ {
  uint int_1;
  uint int_;
  uint gl_Position;
};

RWByteAddressBuffer out_ : register(u0, space0);
static uint GL_ES = 5u;
static uint gl = 6u;

uint texture_(uint uint_, uint a_b) {
  return uint_ + a_b;
}

[numthreads(1, 1, 1)] void main() {
  float_ vec3 = {1u, 2u, 0u};
  out_.Store(0u, vec3.int_1 + vec3.int_ + vec3.gl_Position);
  out_.Store(4u, texture_(3u, 4u));
  out_.Store(8u, GL_ES + gl);
  uint gr_e = 7u;
  uint gr_e_1 = 8u;
  out_.Store(12u, gr_e + gr_e_1);
  uint v_1 = 9u;
  uint main_1 = 10u;
  out_.Store(16u, v_1 + main_1);
  uint x = 11u;
  uint x_1 = 1u;
  uint x_2 = x + x_1;
  out_.Store(20u, x_2 + 11u);
  uint gl_1 = 13u;
  uint float_1 = 14u;
  bool2 lessThan = uint2(gl_1, float_1) < uint2(float_1, gl_1);
  out_.Store(24u, lessThan.x ? gl_1 + float_1 : 0u);
}
