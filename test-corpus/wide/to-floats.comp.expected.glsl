#version 450
#extension GL_ARB_gpu_shader_int64 : require

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Out_block {
  vec2 floats[6];
} Out;
layout(std430, binding = 1) buffer In_block {
  uint64_t integers[6];
} In;

void main() {
  for (int i = 0; i < 6; i++) {
    Out.floats[i] = vec2(float(In.integers[i]), float(int64_t(In.integers[i])));
  }
}
