#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_;
};

uint append(inout uint number, uint digit) {
  number = number * 10u + digit;
  return digit + 1u;
}

void main() {
  uint number = 0u;
  uint _1 = append(number, 1u);
  append(number, _1);
  out_ = number;
}
