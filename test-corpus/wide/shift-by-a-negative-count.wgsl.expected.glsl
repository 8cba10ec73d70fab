#version 460
#extension GL_ARB_gpu_shader_int64 : require

layout(local_size_x = 1) in;
layout(std140, binding = 0) uniform both_block {
  int64_t both;
};
layout(std430, binding = 0) buffer out_block {
  uint out_[4];
};

void main() {
  for (uint i = 0u; i < 4u; i++) {
    out_[i] = uint(both >> min(0u - i * 32u & 63u, 63u));
  }
}
