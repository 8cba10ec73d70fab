#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer data_block {
  mat2 step_;
  uint count;
} data;

void main() {
  mat2 step_ = data.step_;
  uint count = data.count;
  mat2 sum = step_;
  uint i = 0u;
  if (i < count) {
    do {
      sum += step_;
      i++;
    } while (i < count);
  }
  data.step_ = sum;
}
