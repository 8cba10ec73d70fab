// Doubles keep their 53 bits.
// flags: --glsl-version 430
// input 1: 0x1000 0x3ff00000 0x0 0x40080000 16777217 0
// input 2: 7 0x9999999a 0x3fb99999
// expect: 0x0 0x3d700000 0x1800 0x40080000 0x1000 0x3fd00000 0x0 0x3d880000 -- arithmetic
// expect: 0x1000 0x3ff00000 0x1000 0x3ff00000 0x800 0x40140000 0x0 0x40000000 -- functions
// expect: 0x10000000 0x41700000 0x0 0x41cfc000 0x0 0x41b1e1a3 0x0 0x40b00000 0x0 0x0 -- conversions and bits
// expect: 0x800 0x40080000 0x9999999a 0x3fb99999 -- a matrix, and words
#version 450
layout(binding = 0) buffer Out { double o[]; };
layout(binding = 1) readonly buffer In { double x, three; int odd; };
layout(binding = 2) readonly buffer Words { uint seven, low, high; };

uint next = 0;

void put(double number) { o[next++] = number; }
void put(float number) { o[next++] = -1.0; }

void main() {
  put(x - 1.0); put(x * three); put(x / 4.0lf); put(fma(x, three, -3.0lf));
  put(abs(-x)); put(clamp(three, 0.0, x)); put(dot(dvec2(x, 1.0), dvec2(2.0, three))); put(mix(1.0lf, three, 0.5));
  put(double(odd)); put(double(floatBitsToUint(float(x)))); put(double(int(three * 1e8lf))); put(double(unpackDouble2x32(x).x));
  put(double(isinf(x * 1e300lf)) + 2 * double(isnan(x)));
  put((dmat2(x, 0.0, 1.0, three) * dvec2(1.0, 2.0)).x); put(packDouble2x32(uvec2(low, high)));
}
