#version 310 es

struct _atomic_compare_exchange_result_u32 {
  uint old_value;
  bool exchanged;
};

struct _atomic_compare_exchange_result_i32 {
  int old_value;
  bool exchanged;
};

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Mixed_block {
  uint Mixed[5];
};

void main() {
  atomicAnd(Mixed[0], 4294967040u);
  atomicOr(Mixed[0], 1u);
  atomicAnd(Mixed[0], 4294902015u);
  atomicOr(Mixed[0], 512u);
  atomicExchange(Mixed[1], 4294967291u);
  Mixed[2] = 3u;
  uint _1 = atomicCompSwap(Mixed[2], 3u, 8u);
  uint _2 = _atomic_compare_exchange_result_u32(_1, _1 == 3u).old_value;
  Mixed[3] = uint(_atomic_compare_exchange_result_i32(int(_2), _2 == 3u).old_value);
  uint _3 = atomicCompSwap(Mixed[1], 0u, 1u);
  uint _4 = _atomic_compare_exchange_result_u32(_3, _3 == 0u).old_value;
  Mixed[4] = uint(_atomic_compare_exchange_result_i32(int(_4), _4 == 0u).old_value);
}
