// What WGSL refuses as a constant stays a run-time value: infinity, NaN, and reversed bounds.
// flags:
// flags: --format wgsl
// expect: 0x7f800000 0xff800000 1 _
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Results { float values[2]; uint is_nan; float clamped; };
const float INFINITE = 1.0 / 0.0;
vec2 extremes = vec2(INFINITE, -INFINITE);

void main() {
  values = float[](extremes.x, extremes.y);
  is_nan = uint(isnan(uintBitsToFloat(0x7fc00000u + is_nan)));
  clamped = clamp(clamped, 2.0, 1.0);
}
