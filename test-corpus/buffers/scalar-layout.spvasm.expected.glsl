#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer data_block {
  uint data[];
};

void main() {
  uint _1 = 0u;
  uint _2;
  while (true) {
    uint _3 = atomicCompSwap(data[0], _1, uint(min(int(_1), -5)));
    if (_3 == _1) {
      _2 = _3;
      break;
    }
    _1 = _3;
  }
  int before = int(_2);
  uint _4 = min(uint(before), 1u) + 7u;
  uint _5 = min(uint(before), 1u) * 3u + 1u;
  uvec3 _6 = floatBitsToUint(uintBitsToFloat(uvec3(data[_4], data[_4 + 2u], data[_4 + 4u])));
  data[_5] = _6.x;
  data[_5 + 1u] = _6.y;
  data[_5 + 2u] = _6.z;
  uvec3 _7 = floatBitsToUint(uintBitsToFloat(uvec3(data[1], data[2], data[3])));
  data[7] = _7.x;
  data[9] = _7.y;
  data[11] = _7.z;
  data[13] = uint(int((uint(data.length()) * 4u - 52u) / 4u));
}
