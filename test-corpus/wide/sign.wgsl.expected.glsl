#version 450
#extension GL_ARB_gpu_shader_int64 : require

layout(local_size_x = 3) in;
layout(std430, binding = 0) buffer numbers_block {
  int64_t numbers[3];
};

void main() {
  numbers[gl_LocalInvocationIndex] = sign(numbers[gl_LocalInvocationIndex]);
}
