#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer result_block {
  uint words[];
} result;

void main() {
  uint _1 = min(1u, uint(result.words.length()) - 1u);
  uint _2 = min(2u, uint(result.words.length()) - 1u);
  uint _3 = min(3u, uint(result.words.length()) - 1u);
  uint _4 = result.words[0];
  uint _5 = result.words[_1];
  uint _6 = result.words[_2];
  result.words[0] = uint(int(_4) / int(_5));
  int _7 = int(_4);
  int _8 = int(_5);
  int _9 = _7 - _7 / _8 * _8;
  result.words[_1] = uint((_9 ^ _8) < 0 && _9 != 0 ? _9 + _8 : _9);
  result.words[_2] = uint(int(_4) >> 1u);
  atomicMin(result.words[_3], _4);
  int _10 = int(_4);
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  uint _11 = 0u;
  uint _12;
  while (true) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    uint _13 = atomicCompSwap(result.words[_3], _11, uint(min(int(_11), _10)));
    if (_13 == _11 || laps_left == 0u) {
      _12 = _13;
      break;
    }
    _11 = _13;
  }
  result.words[min(4u, uint(result.words.length()) - 1u)] = _12;
  float _14 = uintBitsToFloat(_6);
  float _15 = float(_5);
  result.words[min(5u, uint(result.words.length()) - 1u)] = _14 < _15 || isnan(_14) || isnan(_15) ? 1u : 0u;
  result.words[min(6u, uint(result.words.length()) - 1u)] = !(_14 == _15 || isnan(_14) || isnan(_15)) ? 1u : 0u;
  result.words[min(7u, uint(result.words.length()) - 1u)] = floatBitsToUint(isnan(_14) ? _15 : isnan(_15) ? _14 : min(_14, _15));
  uint _16 = _4 & 65535u;
  uint _17 = _4 >> 16u;
  uint _18 = _5 & 65535u;
  uint _19 = _5 >> 16u;
  uint _20 = _17 * _18 + (_16 * _18 >> 16u);
  result.words[min(8u, uint(result.words.length()) - 1u)] = _17 * _19 + ((_20 >> 16u) + (_16 * _19 + (_20 & 65535u) >> 16u)) - (_4 >> 31u) * _5 - (_5 >> 31u) * _4;
  result.words[min(9u, uint(result.words.length()) - 1u)] = _15 < uintBitsToFloat(0x7f800000u) ? 1u : 0u;
}
