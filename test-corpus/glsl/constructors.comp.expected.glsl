#version 310 es

struct Shape {
  vec2 corner;
  int sides[10];
};

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Results_block {
  uint results[];
} Results;
layout(std430, binding = 1) buffer Counting_block {
  uint n[];
} Counting;
uint next = 0u;

void put(float x) {
  uint _1 = next;
  next = _1 + 1u;
  Results.results[min(_1, uint(Results.results.length()) - 1u)] = floatBitsToUint(x);
}

void main() {
  float two = float(Counting.n[min(2u, uint(Counting.n.length()) - 1u)]);
  float _1 = two;
  mat2 _2 = mat2(vec2(_1, 0.0), vec2(0.0, _1));
  mat3 grown = mat3(vec3(_2[0], 0.0), vec3(_2[1], 0.0), vec3(0.0, 0.0, 1.0));
  put(grown[1].y);
  put(grown[0].y);
  put(grown[2].z);
  vec3 _3 = vec3(1.0, two, 3.0);
  mat2 m = mat2(_3.xy, vec2(_3.z, 4.0));
  put(m[1].x);
  put(m[1].y);
  mat2 _4 = m;
  put(vec3(_4[0], _4[1].x).z);
  mat2 _5 = m;
  put(mat2(_5[0] + 1.0, _5[1] + 1.0)[1].y);
  mat2 _6 = m;
  put(mat2(6.0 / _6[0], 6.0 / _6[1])[0].y);
  mat2 _7 = m;
  put(mat2(-_7[0], -_7[1])[1].x);
  Results.results[min(9u, uint(Results.results.length()) - 1u)] = uint(bvec2(bool(two), false).x);
  Results.results[min(10u, uint(Results.results.length()) - 1u)] = 0u - Counting.n[min(2u, uint(Counting.n.length()) - 1u)];
  Results.results[min(11u, uint(Results.results.length()) - 1u)] = uint(ivec2(int(two + 0.75)).y);
  Results.results[min(12u, uint(Results.results.length()) - 1u)] = 3u;
  Results.results[min(13u, uint(Results.results.length()) - 1u)] = 2u;
  Results.results[min(14u, uint(Results.results.length()) - 1u)] = uint[3][2](uint[2](1u, 2u), uint[2](3u, 4u), uint[2](5u, 6u))[min(Counting.n[min(2u, uint(Counting.n.length()) - 1u)], 2u)][min(Counting.n[min(1u, uint(Counting.n.length()) - 1u)], 1u)];
  Shape a = Shape(vec2(two), int[10](0, 1, 2, 3, 4, 5, 6, 7, 8, 9));
  Shape b = a;
  Shape _8 = a;
  Shape _9 = b;
  int _10[10] = _8.sides;
  int _11[10] = _9.sides;
  bool _12 = true;
  for (uint i = 0u; i < 10u; i++) {
    _12 = _12 && _10[i] == _11[i];
  }
  Results.results[min(15u, uint(Results.results.length()) - 1u)] = uint(all(equal(_8.corner, _9.corner)) && _12);
  b.sides[min(Counting.n[min(9u, uint(Counting.n.length()) - 1u)], 9u)] = 0;
  Shape _13 = a;
  Shape _14 = b;
  int _15[10] = _13.sides;
  int _16[10] = _14.sides;
  bool _17 = true;
  for (uint i = 0u; i < 10u; i++) {
    _17 = _17 && _15[i] == _16[i];
  }
  Results.results[min(16u, uint(Results.results.length()) - 1u)] = uint(all(equal(_13.corner, _14.corner)) && _17);
  next = 17u;
  put(uintBitsToFloat(0x7f800000u));
  put(2.0);
  put(0.25);
  Results.results[min(20u, uint(Results.results.length()) - 1u)] = 2147483648u;
}
