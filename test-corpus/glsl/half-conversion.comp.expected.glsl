#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Results_block {
  float result;
} Results;

float tint_quantizeToF16_f32(float x) {
  vec2 _1 = unpackHalf2x16(packHalf2x16(vec2(x)));
  return _1.x;
}

void main() {
  Results.result = tint_quantizeToF16_f32(Results.result + 5.0);
}
