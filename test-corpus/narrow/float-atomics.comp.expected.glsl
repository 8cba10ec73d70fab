#version 310 es

struct _atomic_compare_exchange_result_u32 {
  uint old_value;
  bool exchanged;
};

layout(local_size_x = 8) in;
layout(std430, binding = 0) buffer Out_block {
  uint Out[5];
};
shared uint total[1];

void main() {
  if (gl_LocalInvocationIndex < 1u) {
    total[0] = 0u;
  }
  memoryBarrierShared();
  barrier();
  float id = float(gl_LocalInvocationIndex);
  if (id == 0.0) {
    atomicExchange(total[0], 0u);
  }
  memoryBarrierShared();
  barrier();
  float _1 = 0.5 * id;
  uint _2 = 0u;
  uint _3;
  while (true) {
    uint _4 = atomicCompSwap(Out[0], _2, floatBitsToUint(uintBitsToFloat(_2) + _1));
    uint _5 = _atomic_compare_exchange_result_u32(_4, _4 == _2).old_value;
    if (_5 == _2) {
      _3 = _5;
      break;
    }
    _2 = _5;
  }
  float _6 = id - 3.0;
  uint _7 = 0u;
  uint _8;
  while (true) {
    uint _9 = atomicCompSwap(Out[1], _7, floatBitsToUint(min(uintBitsToFloat(_7), _6)));
    uint _10 = _atomic_compare_exchange_result_u32(_9, _9 == _7).old_value;
    if (_10 == _7) {
      _8 = _10;
      break;
    }
    _7 = _10;
  }
  float _11 = id - 3.0;
  uint _12 = 0u;
  uint _13;
  while (true) {
    uint _14 = atomicCompSwap(Out[2], _12, floatBitsToUint(max(uintBitsToFloat(_12), _11)));
    uint _15 = _atomic_compare_exchange_result_u32(_14, _14 == _12).old_value;
    if (_15 == _12) {
      _13 = _15;
      break;
    }
    _12 = _15;
  }
  uint _16 = 0u;
  uint _17;
  while (true) {
    uint _18 = atomicCompSwap(total[0], _16, floatBitsToUint(uintBitsToFloat(_16) + 0.5));
    uint _19 = _atomic_compare_exchange_result_u32(_18, _18 == _16).old_value;
    if (min(_19, _16) == max(_19, _16)) {
      _17 = _19;
      break;
    }
    _16 = _19;
  }
  atomicAdd(Out[4], 1u);
  memoryBarrierShared();
  barrier();
  if (id == 0.0) {
    Out[3] = floatBitsToUint(uintBitsToFloat(total[0]));
  }
}
