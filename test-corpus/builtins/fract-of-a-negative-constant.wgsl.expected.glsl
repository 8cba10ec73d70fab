#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  float out_;
};

float part(float x) {
  return fract(x);
}

void main() {
  out_ = part(-1.25);
}
