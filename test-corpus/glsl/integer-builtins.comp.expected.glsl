#version 310 es

struct _frexp_result_f32 {
  float fract_;
  int exp_;
};

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Results_block {
  uint results[];
} Results;
layout(std430, binding = 1) buffer Counting_block {
  uint n[];
} Counting;
shared uint cell;

_frexp_result_f32 tint_frexp_f32(float x) {
  int part;
  float fraction = frexp(x, part);
  return _frexp_result_f32(fraction, x == 0.0 ? 0 : part);
}

void main() {
  cell = 0u;
  uint high = 0u;
  uint low = 0u;
  uint _1 = 4294967295u + Counting.n[min(2u, uint(Counting.n.length()) - 1u)];
  Results.results[min(1u, uint(Results.results.length()) - 1u)] = uint(_1 < 4294967295u);
  Results.results[0] = _1;
  uint _2 = Counting.n[min(1u, uint(Counting.n.length()) - 1u)];
  uint _3 = Counting.n[min(3u, uint(Counting.n.length()) - 1u)];
  Results.results[min(3u, uint(Results.results.length()) - 1u)] = uint(_2 < _3);
  Results.results[min(2u, uint(Results.results.length()) - 1u)] = _2 - _3;
  uint _4 = Counting.n[min(3u, uint(Counting.n.length()) - 1u)];
  uint _5 = _4 & 65535u;
  uint _6 = _4 >> 16u;
  uint _7 = 65535u * _5 + (65535u * _5 >> 16u);
  high = 65535u * _6 + ((_7 >> 16u) + (65535u * _6 + (_7 & 65535u) >> 16u));
  low = 4294967295u * _4;
  Results.results[min(4u, uint(Results.results.length()) - 1u)] = high;
  Results.results[min(5u, uint(Results.results.length()) - 1u)] = low;
  int upper = 0;
  int lower = 0;
  uint _8 = uint(int(Counting.n[min(3u, uint(Counting.n.length()) - 1u)]));
  uint _9 = _8 & 65535u;
  uint _10 = _8 >> 16u;
  uint _11 = 65535u * _9 + (65534u * _9 >> 16u);
  upper = int(65535u * _10 + ((_11 >> 16u) + (65534u * _10 + (_11 & 65535u) >> 16u)) - 1u * _8 - (_8 >> 31u) * 4294967294u);
  lower = int(4294967294u * _8);
  Results.results[min(6u, uint(Results.results.length()) - 1u)] = uint(upper);
  Results.results[min(7u, uint(Results.results.length()) - 1u)] = uint(lower);
  int _12 = findMSB(Counting.n[min(12u, uint(Counting.n.length()) - 1u)]);
  Results.results[min(8u, uint(Results.results.length()) - 1u)] = uint(int(uint(_12)));
  int _13 = findLSB(Counting.n[0]);
  Results.results[min(9u, uint(Results.results.length()) - 1u)] = uint(int(uint(_13)));
  int _14 = bitCount(Counting.n[min(12u, uint(Counting.n.length()) - 1u)]);
  Results.results[min(10u, uint(Results.results.length()) - 1u)] = uint(int(uint(_14)));
  Results.results[min(11u, uint(Results.results.length()) - 1u)] = uint(bitfieldExtract(int(Counting.n[min(12u, uint(Counting.n.length()) - 1u)]), 1, 3));
  Results.results[min(12u, uint(Results.results.length()) - 1u)] = bitfieldInsert(Counting.n[min(5u, uint(Counting.n.length()) - 1u)], Counting.n[min(3u, uint(Counting.n.length()) - 1u)], 4, 2);
  int exponent = 0;
  _frexp_result_f32 _15 = tint_frexp_f32(float(Counting.n[min(6u, uint(Counting.n.length()) - 1u)]));
  exponent = _15.exp_;
  Results.results[min(13u, uint(Results.results.length()) - 1u)] = floatBitsToUint(_15.fract_);
  Results.results[min(14u, uint(Results.results.length()) - 1u)] = uint(exponent);
  Results.results[min(15u, uint(Results.results.length()) - 1u)] = floatBitsToUint(normalize(vec2(-float(Counting.n[min(4u, uint(Counting.n.length()) - 1u)]), 0.0)).x);
  cell = 0u;
  Results.results[min(16u, uint(Results.results.length()) - 1u)] = atomicAdd(cell, Counting.n[min(5u, uint(Counting.n.length()) - 1u)]);
  Results.results[min(17u, uint(Results.results.length()) - 1u)] = atomicCompSwap(cell, 4u, 7u);
  Results.results[min(18u, uint(Results.results.length()) - 1u)] = atomicCompSwap(cell, 5u, 9u);
  Results.results[min(19u, uint(Results.results.length()) - 1u)] = cell;
}
