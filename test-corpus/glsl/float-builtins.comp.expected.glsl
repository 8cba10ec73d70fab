#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Results_block {
  float results[];
} Results;
layout(std430, binding = 1) buffer Numbers_block {
  float small;
  float two;
  float nan;
  float infinity;
} Numbers;
int count = 0;

void put(float x) {
  int _1 = count;
  count = _1 + 1;
  Results.results[min(uint(_1), uint(Results.results.length()) - 1u)] = x;
}

float tint_asin_f32(float x) {
  return atan(x, sqrt(1.0 - x * x));
}

void main() {
  put(acos(Numbers.small));
  put(tint_asin_f32(Numbers.small));
  put(atan(Numbers.small));
  put(atan(-Numbers.small, -Numbers.two));
  put(tan(Numbers.small));
  put(cosh(Numbers.small));
  put(sinh(Numbers.small));
  put(tanh(Numbers.small));
  put(acosh(Numbers.two));
  put(asinh(-Numbers.two));
  put(atanh(Numbers.small));
  put(degrees(Numbers.small));
  put(radians(45.0 * Numbers.two));
  put(log(Numbers.two));
  put(log2(Numbers.small));
  put(inversesqrt(Numbers.two));
  put(ceil(Numbers.small));
  put(trunc(-Numbers.two - Numbers.small));
  put(step(Numbers.two, Numbers.small));
  put(mod(-Numbers.small, Numbers.two));
  float _1 = Numbers.small;
  put(max(min(_1, 7.0), min(max(_1, 7.0), Numbers.two)));
  put(distance(Numbers.small, Numbers.two));
  put(length(-Numbers.two));
  put(reflect(vec2(Numbers.small, 0.0), vec2(Numbers.two - 1.0, 0.0)).x);
  put(faceforward(vec2(Numbers.small, 0.0), vec2(Numbers.two, 0.0), vec2(-1.0, 0.0)).x);
  put(reflect(vec2(Numbers.small, Numbers.two), vec2(0.0, 1.0)).y);
  vec2 bent = refract(vec2(-0.8660254, Numbers.small), vec2(1.0, 0.0), Numbers.small);
  put(bent.x);
  put(bent.y);
  mat3x2 table = outerProduct(vec2(Numbers.small, Numbers.two), vec3(1.0, Numbers.two, 3.0));
  put(table[1].x);
  put(table[1].y);
  mat2 square = mat2(vec2(Numbers.small, 1.0), vec2(Numbers.two, 0.0));
  put(-inverse(square)[0].y);
  put(determinant(square));
  put(float(isnan(Numbers.nan)));
  put(float(isnan(Numbers.infinity)));
  put(float(isinf(Numbers.nan)));
  put(float(isinf(Numbers.infinity)));
}
