#version 310 es

struct _atomic_compare_exchange_result_u32 {
  uint old_value;
  bool exchanged;
};

struct S {
  uint m0;
  uint m1;
};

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
    uint _14 = _atomic_compare_exchange_result_u32(_13, _13 == _11).old_value;
    if (_14 == _11 || laps_left == 0u) {
      _12 = _14;
      break;
    }
    _11 = _14;
  }
  result.words[min(4u, uint(result.words.length()) - 1u)] = _12;
  float _15 = uintBitsToFloat(_6);
  float _16 = float(_5);
  result.words[min(5u, uint(result.words.length()) - 1u)] = _15 < _16 || isnan(_15) || isnan(_16) ? 1u : 0u;
  result.words[min(6u, uint(result.words.length()) - 1u)] = !(_15 == _16 || isnan(_15) || isnan(_16)) ? 1u : 0u;
  result.words[min(7u, uint(result.words.length()) - 1u)] = floatBitsToUint(isnan(_15) ? _16 : isnan(_16) ? _15 : min(_15, _16));
  uint _17 = _4 & 65535u;
  uint _18 = _4 >> 16u;
  uint _19 = _5 & 65535u;
  uint _20 = _5 >> 16u;
  uint _21 = _18 * _19 + (_17 * _19 >> 16u);
  result.words[min(8u, uint(result.words.length()) - 1u)] = S(_4 * _5, _18 * _20 + ((_21 >> 16u) + (_17 * _20 + (_21 & 65535u) >> 16u)) - (_4 >> 31u) * _5 - (_5 >> 31u) * _4).m1;
  result.words[min(9u, uint(result.words.length()) - 1u)] = _16 < uintBitsToFloat(0x7f800000u) ? 1u : 0u;
}
