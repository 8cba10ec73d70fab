#version 310 es

struct Pair {
  uvec4 first;
  float second;
};

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uvec2 out_[];
};

void main() {
  Pair pair = Pair(uvec4(0u), 0.0);
  out_[0] = ~pair.first.zx;
  uvec4 list[2] = uvec4[2](uvec4(0u), uvec4(0u));
  out_[min(1u, uint(out_.length()) - 1u)] = ~list[1].zx;
}
