#version 430

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Out_block {
  double o[];
} Out;
layout(std430, binding = 1) buffer In_block {
  double x;
  double three;
  int odd;
} In;
layout(std430, binding = 2) buffer Words_block {
  uint seven;
  uint low;
  uint high;
} Words;
uint next = 0u;

void put(double number) {
  uint _1 = next;
  next = _1 + 1u;
  Out.o[min(_1, uint(Out.o.length()) - 1u)] = number;
}

void main() {
  put(In.x - 1.0lf);
  put(In.x * In.three);
  put(In.x / 4.0lf);
  put(fma(In.x, In.three, -3.0lf));
  put(abs(-In.x));
  put(clamp(In.three, 0.0lf, In.x));
  put(dot(dvec2(In.x, 1.0lf), dvec2(2.0lf, In.three)));
  put(mix(1.0lf, In.three, 0.5lf));
  put(double(In.odd));
  put(double(floatBitsToUint(float(In.x))));
  put(double(int(In.three * 100000000.0lf)));
  put(double(unpackDouble2x32(In.x).x));
  put(double(isinf(In.x * 1e300lf)) + 2.0lf * double(isnan(In.x)));
  put((dmat2(dvec2(In.x, 0.0lf), dvec2(1.0lf, In.three)) * dvec2(1.0lf, 2.0lf)).x);
  put(packDouble2x32(uvec2(Words.low, Words.high)));
}
