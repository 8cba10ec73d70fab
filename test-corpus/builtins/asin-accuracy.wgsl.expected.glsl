#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uvec4 out_;
};
layout(std430, binding = 1) buffer sines_block {
  vec4 sines;
};

vec4 tint_asin_vec4f32(vec4 x) {
  return atan(x, sqrt(vec4(1.0) - x * x));
}

void main() {
  out_ = uvec4(lessThan(abs(tint_asin_vec4f32(sines) - vec4(0.4945202, -0.40502635, 1.5707964, -1.5707964)), vec4(0.00012)));
}
