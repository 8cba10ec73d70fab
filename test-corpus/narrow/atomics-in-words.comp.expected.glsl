#version 310 es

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
  Mixed[3] = uint(int(atomicCompSwap(Mixed[2], 3u, 8u)));
  Mixed[4] = uint(int(atomicCompSwap(Mixed[1], 0u, 1u)));
}
