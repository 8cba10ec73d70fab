#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Results_block {
  float values[2];
  uint is_nan;
  float clamped;
} Results;
vec2 extremes = vec2(uintBitsToFloat(0x7f800000u), uintBitsToFloat(0xff800000u));

void main() {
  Results.values = float[2](extremes.x, extremes.y);
  Results.is_nan = uint(isnan(uintBitsToFloat(2143289344u + Results.is_nan)));
  Results.clamped = min(max(Results.clamped, 2.0), 1.0);
}
