// GLSL's functions on doubles.
// flags: --glsl-version 430
// input 1: 0x2400 0x42700000 0x0 0x40300000
// expect: 0x2000 0x42700000 0x0 0x3fd00000 0x0 0x40100000 0x0 0x40020000 0x0 0x3fe00000 0x2400 0x42c00000 0x0 0x3fd00000 0x2000 0x42700000
#version 450
layout(binding = 0) buffer Out { double o[]; };
layout(binding = 1) readonly buffer In { double x, sixteen; };

void main() {
  o[0] = floor(x);
  o[1] = fract(x);
  o[2] = sqrt(sixteen);
  o[3] = mod(x, sixteen);
  int exponent;
  o[4] = frexp(sixteen, exponent);
  o[5] = ldexp(x, exponent);
  o[6] = modf(x, o[7]);
}
