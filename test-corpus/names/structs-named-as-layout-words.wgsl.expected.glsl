#version 310 es

struct binding_1 {
  uint index;
};

struct std430_1 {
  binding_1 location;
};

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  std430_1 out_[2];
};

void main() {
  out_[0] = std430_1(binding_1(4u));
}
