#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  vec4 out_;
};
layout(std430, binding = 1) buffer given_block {
  mat2x4 given;
};

float tint_quantizeToF16_f32(float x) {
  vec2 _1 = unpackHalf2x16(packHalf2x16(vec2(x)));
  return _1.x;
}

vec4 tint_quantizeToF16_vec4f32(vec4 x) {
  vec2 _1 = unpackHalf2x16(packHalf2x16(x.xy));
  vec2 _2 = unpackHalf2x16(packHalf2x16(x.zw));
  return vec4(_1, _2);
}

vec2 tint_quantizeToF16_vec2f32(vec2 x) {
  vec2 _1 = unpackHalf2x16(packHalf2x16(x));
  return _1;
}

void main() {
  mat4 _1 = mat4(vec4(2.0, 0.0, 0.0, 0.0), vec4(0.0, 2.0, 0.0, 0.0), vec4(0.0, 0.0, 2.0, 0.0), vec4(0.0, 0.0, 0.0, 2.0)) * tint_quantizeToF16_f32(given[0].x);
  mat4 twice = mat4(tint_quantizeToF16_vec4f32(_1[0]), tint_quantizeToF16_vec4f32(_1[1]), tint_quantizeToF16_vec4f32(_1[2]), tint_quantizeToF16_vec4f32(_1[3]));
  mat2x4 _2 = given;
  mat4x2 _3 = transpose(mat2x4(tint_quantizeToF16_vec4f32(_2[0]), tint_quantizeToF16_vec4f32(_2[1]))) * transpose(twice);
  mat4x2 product = mat4x2(tint_quantizeToF16_vec2f32(_3[0]), tint_quantizeToF16_vec2f32(_3[1]), tint_quantizeToF16_vec2f32(_3[2]), tint_quantizeToF16_vec2f32(_3[3]));
  out_ = vec4(product[0].x, product[2].x, product[3]);
}
