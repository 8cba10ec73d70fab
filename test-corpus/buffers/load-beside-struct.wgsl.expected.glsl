#version 310 es

struct Inner {
  uint value;
};

struct Outer {
  uvec4 loaded;
  Inner inner;
};

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[2];
};
layout(std430, binding = 1) buffer counting_block {
  uvec4 counting;
};

void main() {
  Outer outer = Outer(counting, Inner(0u));
  out_[0] = outer.loaded.z;
  out_[1] = outer.inner.value + 7u;
}
