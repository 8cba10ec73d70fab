#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer result_block {
  vec2 result;
};

void main() {
  result = vec2(3.4028234e38, -3.4028234e38);
}
