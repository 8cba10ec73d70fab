#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Results_block {
  uint results[];
} Results;
float SHIFTED = 0.0;

void main_() {
  int items[11] = int[11](0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
  for (int i = 0; i < 11; i++) {
    items[i] = i;
  }
  Results.results[0] = 11u;
  Results.results[min(1u, uint(Results.results.length()) - 1u)] = 1u;
  uint _1;
  if (false) {
    float _2 = 1.0;
    float _3 = 0.0;
    _1 = uint(_2 / _3);
  } else {
    _1 = 4u;
  }
  Results.results[min(2u, uint(Results.results.length()) - 1u)] = _1;
  Results.results[min(3u, uint(Results.results.length()) - 1u)] = floatBitsToUint(SHIFTED);
  Results.results[min(4u, uint(Results.results.length()) - 1u)] = uint(items[10]);
}

void main() {
  SHIFTED = 7.0;
  main_();
}
