#version 310 es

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
    if (_4 == _2) {
      _3 = _4;
      break;
    }
    _2 = _4;
  }
  float _5 = id - 3.0;
  uint _6 = 0u;
  uint _7;
  while (true) {
    uint _8 = atomicCompSwap(Out[1], _6, floatBitsToUint(min(uintBitsToFloat(_6), _5)));
    if (_8 == _6) {
      _7 = _8;
      break;
    }
    _6 = _8;
  }
  float _9 = id - 3.0;
  uint _10 = 0u;
  uint _11;
  while (true) {
    uint _12 = atomicCompSwap(Out[2], _10, floatBitsToUint(max(uintBitsToFloat(_10), _9)));
    if (_12 == _10) {
      _11 = _12;
      break;
    }
    _10 = _12;
  }
  uint _13 = 0u;
  uint _14;
  while (true) {
    uint _15 = atomicCompSwap(total[0], _13, floatBitsToUint(uintBitsToFloat(_13) + 0.5));
    if (min(_15, _13) == max(_15, _13)) {
      _14 = _15;
      break;
    }
    _13 = _15;
  }
  atomicAdd(Out[4], 1u);
  memoryBarrierShared();
  barrier();
  if (id == 0.0) {
    Out[3] = floatBitsToUint(uintBitsToFloat(total[0]));
  }
}
