#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer result_block {
  uint result[];
};
layout(std430, binding = 1) buffer items_block {
  uint items[8];
};

void main() {
  while (true) {
    result[0] = 7u;
    break;
  }
}
