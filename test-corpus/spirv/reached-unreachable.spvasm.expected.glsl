#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint m0[2];
} out_;

void main() {
  uint _1 = out_.m0[0];
  out_.m0[0] = 1u;
  uint _2 = _1 + 2u;
  if (_2 >= 2u) {
    return;
  }
  out_.m0[_2] = 2u;
}
