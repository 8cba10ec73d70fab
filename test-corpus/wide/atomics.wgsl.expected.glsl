#version 450
#extension GL_ARB_gpu_shader_int64 : require
#extension GL_NV_shader_atomic_int64 : require

layout(local_size_x = 4) in;
layout(std430, binding = 0) coherent buffer o_block {
  uint64_t copy;
  int64_t debt;
  int64_t swapped;
  uint64_t old;
  int64_t bits;
} o;
shared int64_t sum;

uint64_t tint_max_u64(uint64_t a, uint64_t b) {
  return a < b ? b : a;
}

void main() {
  if (gl_LocalInvocationIndex < 1u) {
    atomicExchange(sum, 0l);
  }
  memoryBarrierShared();
  barrier();
  atomicAdd(sum, 2147483648l);
  atomicAdd(o.debt, -4294967296l);
  atomicAdd(o.bits, int64_t(1ul << min(32u + gl_LocalInvocationIndex & 63u, 63u)));
  memoryBarrierShared();
  barrier();
  memoryBarrierBuffer();
  barrier();
  if (gl_LocalInvocationIndex == 0u) {
    o.copy = uint64_t(atomicOr(sum, 0l));
    int64_t _1 = 0l;
    int64_t _2;
    while (true) {
      int64_t _3 = atomicCompSwap(o.bits, _1, int64_t(tint_max_u64(uint64_t(_1), 9223372101279285248ul)));
      if (_3 == _1) {
        _2 = _3;
        break;
      }
      _1 = _3;
    }
    o.old = uint64_t(atomicExchange(o.swapped, 4294967296l));
    uint trips_left = 4294967295u;
    uint laps_left = 4294967295u;
    while (true) {
      int64_t _4 = atomicCompSwap(o.swapped, 4294967296l, 4294967301l);
      if (!(!(_4 == 4294967296l) && laps_left != 0u)) {
        break;
      }
      laps_left -= uint(trips_left == 0u);
      trips_left--;
    }
  }
}
