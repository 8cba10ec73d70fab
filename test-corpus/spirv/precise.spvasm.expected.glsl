// main (compute) --glsl-version 310es
#version 310 es
#extension GL_EXT_gpu_shader5 : require

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer numbers_block {
  float at[];
} numbers;

void main() {
  float _1 = numbers.at[0];
  float _2 = numbers.at[min(1u, uint(numbers.at.length()) - 1u)];
  float _3 = numbers.at[min(2u, uint(numbers.at.length()) - 1u)];
  precise float _4 = _1 + _2;
  float _5 = _4;
  precise float _6 = _5 - _1;
  numbers.at[min(3u, uint(numbers.at.length()) - 1u)] = _6;
  vec2 _7 = vec2(_1);
  precise vec2 _8 = _7 + vec2(_2, _3) - _7;
  numbers.at[min(4u, uint(numbers.at.length()) - 1u)] = _8.x;
  numbers.at[min(5u, uint(numbers.at.length()) - 1u)] = _8.y;
}

// main (compute) --glsl-version 310es --glsl-extensions
#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer numbers_block {
  float at[];
} numbers;
uniform uint tint_zero;

void main() {
  float _1 = numbers.at[0];
  float _2 = numbers.at[min(1u, uint(numbers.at.length()) - 1u)];
  float _3 = numbers.at[min(2u, uint(numbers.at.length()) - 1u)];
  float _4 = uintBitsToFloat(floatBitsToUint(uintBitsToFloat(floatBitsToUint(_1) | tint_zero) + uintBitsToFloat(floatBitsToUint(_2) | tint_zero)) | tint_zero);
  numbers.at[min(3u, uint(numbers.at.length()) - 1u)] = uintBitsToFloat(floatBitsToUint(uintBitsToFloat(floatBitsToUint(_4) | tint_zero) - uintBitsToFloat(floatBitsToUint(_1) | tint_zero)) | tint_zero);
  vec2 _5 = vec2(_1);
  vec2 _6 = uintBitsToFloat(floatBitsToUint(uintBitsToFloat(floatBitsToUint(uintBitsToFloat(floatBitsToUint(_5) | uvec2(tint_zero)) + uintBitsToFloat(floatBitsToUint(vec2(_2, _3)) | uvec2(tint_zero))) | uvec2(tint_zero)) - uintBitsToFloat(floatBitsToUint(_5) | uvec2(tint_zero))) | uvec2(tint_zero));
  numbers.at[min(4u, uint(numbers.at.length()) - 1u)] = _6.x;
  numbers.at[min(5u, uint(numbers.at.length()) - 1u)] = _6.y;
}
