#version 310 es

struct _atomic_compare_exchange_result_u32 {
  uint old_value;
  bool exchanged;
};

layout(local_size_x = 4) in;
layout(std430, binding = 0) coherent buffer out_block {
  uint out_[32];
};
shared uint counter;
shared int balance;
shared uint total;

void main() {
  if (gl_LocalInvocationIndex < 1u) {
    atomicExchange(counter, 0u);
    atomicExchange(balance, 0);
    total = 0u;
  }
  memoryBarrierShared();
  barrier();
  if (gl_LocalInvocationIndex == 0u) {
    atomicExchange(counter, 100u);
  }
  memoryBarrierShared();
  barrier();
  atomicAdd(counter, 4294967294u);
  atomicAdd(balance, -2);
  memoryBarrierShared();
  barrier();
  uint _1 = atomicOr(counter, 0u);
  memoryBarrierShared();
  barrier();
  uint left = _1;
  if (gl_LocalInvocationIndex == 0u) {
    out_[0] = left;
    uint _2 = atomicCompSwap(counter, 92u, 7u);
    _atomic_compare_exchange_result_u32 first = _atomic_compare_exchange_result_u32(_2, _2 == 92u);
    uint _3 = atomicCompSwap(counter, 92u, 8u);
    _atomic_compare_exchange_result_u32 second = _atomic_compare_exchange_result_u32(_3, _3 == 92u);
    out_[1] = first.old_value;
    out_[2] = uint(first.exchanged);
    out_[3] = second.old_value;
    out_[4] = uint(second.exchanged);
    out_[5] = atomicOr(counter, 0u);
    out_[6] = uint(atomicOr(balance, 0));
    total = 33u;
  }
  memoryBarrierShared();
  barrier();
  uint _4 = total;
  memoryBarrierShared();
  barrier();
  uint published = _4;
  memoryBarrierBuffer();
  barrier();
  if (gl_LocalInvocationIndex == 3u) {
    out_[7] = published + out_[5];
  }
}
