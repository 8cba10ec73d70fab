#version 310 es
#extension GL_EXT_gpu_shader5 : require

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Results_block {
  vec2 result;
} Results;
layout(std430, binding = 1) buffer Numbers_block {
  float near_one;
  float negated_square;
} Numbers;

float square_less(float x, float y) {
  precise float _1 = x * x + y;
  return _1;
}

void main() {
  float _1 = Numbers.near_one;
  precise mat2 _2 = mat2(vec2(_1, 0.0), vec2(0.0, _1)) * Numbers.near_one;
  float _3 = Numbers.negated_square;
  precise vec2 _4 = _2[0] + _3;
  precise vec2 _5 = _2[1] + _3;
  mat2 difference = mat2(_4, _5);
  Results.result = vec2(difference[1].y, square_less(Numbers.near_one, Numbers.negated_square));
}
