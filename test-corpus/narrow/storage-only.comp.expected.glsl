#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Out_block {
  uint Out[1];
};
layout(std430, binding = 1) buffer In_block {
  uint In[1];
};

void main() {
  atomicAnd(Out[0], 4294967040u);
  atomicOr(Out[0], ((In[0] >> 0u & 255u) + 2u & 255u) << 0u);
  atomicAnd(Out[0], 4294902015u);
  atomicOr(Out[0], (uint(-(int(In[0] >> 8u) << 24u >> 24u) << 24u >> 24u) & 255u) << 8u);
  atomicAnd(Out[0], 65535u);
  atomicOr(Out[0], (uint(2 * (int(In[0] >> 16u) << 16u >> 16u) << 16u >> 16u) & 65535u) << 16u);
}
