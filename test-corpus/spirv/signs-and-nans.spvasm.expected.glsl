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

bool tint_give_up(inout uvec2 trips) {
  trips.x++;
  trips.y += uint(trips.x == 0u);
  return trips.y == 4294967295u;
}

int tint_rem_i32(int a, int b) {
  int divisor = b == 0 || a == -2147483647 - 1 && b == -1 ? 1 : b;
  return a - a / divisor * divisor;
}

void main() {
  uint _1 = min(1u, uint(result.words.length()) - 1u);
  uint _2 = min(2u, uint(result.words.length()) - 1u);
  uint _3 = min(3u, uint(result.words.length()) - 1u);
  uint _4 = result.words[0];
  uint _5 = result.words[_1];
  uint _6 = result.words[_2];
  result.words[0] = uint(int(_4) / int(_5));
  int _7 = int(_5);
  int _8 = tint_rem_i32(int(_4), _7);
  result.words[_1] = uint((_8 ^ _7) < 0 && _8 != 0 ? _8 + _7 : _8);
  result.words[_2] = uint(int(_4) >> 1u);
  atomicMin(result.words[_3], _4);
  int _9 = int(_4);
  uvec2 trips = uvec2(0u);
  uint _10 = 0u;
  uint _11;
  while (true) {
    if (tint_give_up(trips)) {
      _11 = 0u;
      break;
    }
    uint _12 = atomicCompSwap(result.words[_3], _10, uint(min(int(_10), _9)));
    uint _13 = _atomic_compare_exchange_result_u32(_12, _12 == _10).old_value;
    if (_13 == _10) {
      _11 = _13;
      break;
    }
    _10 = _13;
  }
  result.words[min(4u, uint(result.words.length()) - 1u)] = _11;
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
  result.words[min(8u, uint(result.words.length()) - 1u)] = S(_4 * _5, _17 * _19 + ((_20 >> 16u) + (_16 * _19 + (_20 & 65535u) >> 16u)) - (_4 >> 31u) * _5 - (_5 >> 31u) * _4).m1;
  result.words[min(9u, uint(result.words.length()) - 1u)] = _15 < uintBitsToFloat(0x7f800000u) ? 1u : 0u;
}
