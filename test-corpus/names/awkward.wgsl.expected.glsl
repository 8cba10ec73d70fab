// main (compute)
#version 310 es

struct float_ {
  uint int_1;
  uint int_;
  uint v_gl_Position;
};

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
uint v_GL_ES = 5u;
uint gl = 6u;

uint texture_(uint uint_, uint a_b) {
  return uint_ + a_b;
}

void main() {
  float_ vec3_ = float_(1u, 2u, 0u);
  out_[0] = vec3_.int_1 + vec3_.int_ + vec3_.v_gl_Position;
  out_[1] = texture_(3u, 4u);
  out_[2] = v_GL_ES + gl;
  uint gr_e = 7u;
  uint gr_e_1 = 8u;
  out_[3] = gr_e + gr_e_1;
  uint v_1 = 9u;
  uint main_ = 10u;
  out_[4] = v_1 + main_;
  uint x = 11u;
  uint x_1 = 1u;
  uint x_2 = x + x_1;
  out_[5] = x_2 + 11u;
  uint gl1 = 13u;
  uint float_1 = 14u;
  bvec2 lessThan_ = lessThan(uvec2(gl1, float_1), uvec2(float_1, gl1));
  out_[6] = lessThan_.x ? gl1 + float_1 : 0u;
}

// main (compute) --rename-all
#version 310 es

struct F {
uint a;
uint b;
uint c;
};

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer B_block {
uint A[8];
};
uint C = 5u;
uint D = 6u;

uint E(uint a, uint b) {
return a + b;
}

void main() {
F a = F(1u, 2u, 0u);
A[0] = a.a + a.b + a.c;
A[1] = E(3u, 4u);
A[2] = C + D;
uint b = 7u;
uint c = 8u;
A[3] = b + c;
uint d = 9u;
uint e = 10u;
A[4] = d + e;
uint f = 11u;
uint g = 1u;
uint h = f + g;
A[5] = h + 11u;
uint i = 13u;
uint j = 14u;
bvec2 k = lessThan(uvec2(i, j), uvec2(j, i));
A[6] = k.x ? i + j : 0u;
}
